#include "platform/native/process.h"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

namespace hairpin::platform {

const char* const null_device = "/dev/null";

std::vector<std::string> start_process(std::span<char* const> arguments) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return {arguments.begin() + (arguments.empty() ? 0 : 1), arguments.end()};
}

bool has_standard_error() { return true; }

bool stderr_is_terminal() { return isatty(STDERR_FILENO) != 0; }

long peak_memory_mb() {
#ifdef __APPLE__
  constexpr long units_per_mb = 1 << 20;
#else
  constexpr long units_per_mb = 1 << 10;
#endif
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / units_per_mb;
}

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace hairpin::platform
