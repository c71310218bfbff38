#include <cstdlib>
#include <exception>

#include "app/cli/commands.h"
#include "app/console.h"
#include "core/error.h"
#include "platform/native/process.h"
#include "platform/sdl/window.h"

namespace hairpin::app {
namespace {

constexpr int failed_status = 1, usage_status = 2;

bool started_from_icon = false;

void report_fatal_error(const std::string& what) {
  log_to_user(what);
  // A script must never be left waiting for a message box.
  if (!started_from_icon) return;
  const std::string log = log_path().string();
  platform::Window::show_error(fmt::format("Hairpin has to stop: {}.{}", printable(what),
                                           log.empty() ? "" : "\n\nThe log is in " + log));
}

/// Reports an exception that left a thread or a destructor.
[[noreturn]] void report_termination() {
  try {
    if (const std::exception_ptr cause = std::current_exception()) std::rethrow_exception(cause);
  } catch (const std::exception& error) {
    report_fatal_error(error.what());
  }
  std::abort();
}

}  // namespace
}  // namespace hairpin::app

int main(int count, char** arguments) try {
  using namespace hairpin;
  const std::vector<std::string> words = platform::start_process({arguments, arguments + count});
  app::started_from_icon =
      !platform::has_standard_error() || (words.empty() && !platform::stderr_is_terminal());
  std::set_terminate(app::report_termination);
  return app::run_command_line(words);
} catch (const hairpin::UsageError& error) {
  hairpin::app::report_fatal_error(error.what());
  return hairpin::app::usage_status;
} catch (const std::exception& error) {
  hairpin::app::report_fatal_error(error.what());
  return hairpin::app::failed_status;
}

#ifdef _WIN32
// On a laptop with two GPUs, the drivers look for these names and choose the faster one.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}
// NOLINTEND(readability-identifier-naming)
#endif
