#include "platform/native/background_ticker.h"

#include <utility>

namespace hairpin::platform {

BackgroundTicker::BackgroundTicker(std::function<void()> tick)
    : tick_(std::move(tick)), thread_([this] { run(); }) {}

BackgroundTicker::~BackgroundTicker() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  woken_.notify_one();
  thread_.join();
}

void BackgroundTicker::cover(const std::function<void()>& call) {
  {
    const std::scoped_lock lock(mutex_);
    tick_due_ = std::chrono::steady_clock::now() + first_tick_after;
  }
  woken_.notify_one();
  call();
  const std::scoped_lock lock(mutex_);
  tick_due_.reset();
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void BackgroundTicker::run() {
  for (std::unique_lock lock(mutex_); !closing_;) {
    if (!tick_due_ || failure_) {
      woken_.wait(lock);
    } else if (const auto due = *tick_due_; std::chrono::steady_clock::now() < due) {
      woken_.wait_until(lock, due);
    } else {
      try {
        tick_();
      } catch (const std::exception&) {
        failure_ = std::current_exception();
      }
      // The pause is counted from the tick's end, so that the main thread can take the lock.
      tick_due_ = std::chrono::steady_clock::now() + tick_period;
    }
  }
}

}  // namespace hairpin::platform
