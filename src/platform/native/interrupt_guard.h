#pragma once

namespace hairpin::platform {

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
  using Handler = void (*)(int);
  Handler old_interrupt_, old_terminate_;
};

}  // namespace hairpin::platform
