#include "platform/native/interrupt_guard.h"

#include <csignal>

namespace hairpin::platform {
namespace {

volatile std::sig_atomic_t deferred_signal = 0;

auto defer_signal(int number) {
  const auto old = std::signal(number, [](int received) { deferred_signal = received; });
  // A signal that the parent told us to ignore stays ignored.
  if (old == SIG_IGN) std::signal(number, SIG_IGN);
  return old;
}

}  // namespace

InterruptGuard::InterruptGuard()
    : old_interrupt_(defer_signal(SIGINT)), old_terminate_(defer_signal(SIGTERM)) {}

InterruptGuard::~InterruptGuard() {
  std::signal(SIGINT, old_interrupt_);
  std::signal(SIGTERM, old_terminate_);
  if (is_interrupted()) std::raise(deferred_signal);
}

bool InterruptGuard::is_interrupted() { return deferred_signal != 0; }

}  // namespace hairpin::platform
