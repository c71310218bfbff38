#include "platform/native/process.h"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace hairpin::platform {

namespace {

volatile std::sig_atomic_t deferred_signal = 0;

void defer_signal(int number, struct sigaction& old) {
  sigaction(number, nullptr, &old);
  // A signal that the parent told us to ignore stays ignored.
  if (old.sa_handler == SIG_IGN) return;
  struct sigaction action{};
  action.sa_handler = [](int received) { deferred_signal = received; };
  sigaction(number, &action, nullptr);
}

}  // namespace

InterruptGuard::InterruptGuard() {
  defer_signal(SIGINT, old_interrupt_);
  defer_signal(SIGTERM, old_terminate_);
}

InterruptGuard::~InterruptGuard() {
  sigaction(SIGINT, &old_interrupt_, nullptr);
  sigaction(SIGTERM, &old_terminate_, nullptr);
  if (is_interrupted()) std::raise(deferred_signal);
}

bool InterruptGuard::is_interrupted() { return deferred_signal != 0; }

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
