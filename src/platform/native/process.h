#pragma once

#include <csignal>

namespace hairpin::platform {

/// Ignores SIGPIPE and SIGXFSZ, so a write to a closed pipe or past the file size limit fails
/// normally instead of ending the program.
void ignore_write_signals();

/// Defers SIGINT and SIGTERM, so that objects made after this one are destroyed first. Its
/// destructor then raises the signal again, which ends the program with the usual status.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

  [[nodiscard]] static bool is_interrupted();

 private:
  struct sigaction old_interrupt_{}, old_terminate_{};
};

/// Returns whether standard error is a terminal.
[[nodiscard]] bool stderr_is_terminal();

/// Returns the program's peak resident memory.
[[nodiscard]] long peak_memory_mb();

}  // namespace hairpin::platform
