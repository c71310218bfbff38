#include "platform/native/process.h"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace hairpin::platform {

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool stderr_is_terminal() { return isatty(STDERR_FILENO) != 0; }

long peak_memory_mb() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

}  // namespace hairpin::platform
