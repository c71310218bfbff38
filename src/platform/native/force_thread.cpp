#include "platform/native/force_thread.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace hairpin::platform {

ForceThread::ForceThread(std::function<void(const input::WheelForce&)> send)
    : send_(std::move(send)), thread_([this] { run(); }) {}

ForceThread::~ForceThread() {
  {
    const std::scoped_lock lock(mutex_);
    filter_.submit({});
    closing_ = true;
  }
  woken_.notify_one();
  thread_.join();
}

void ForceThread::submit(const input::Feedback& feedback) {
  {
    const std::scoped_lock lock(mutex_);
    filter_.submit(feedback);
    has_news_ = !feedback.device.empty();
  }
  woken_.notify_one();
}

void ForceThread::run() {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::microseconds period(1'000'000 / input::ForceFilter::updates_per_second);
  Clock::time_point last = Clock::now();
  Clock::time_point due = last;
  for (bool is_silent = true;;) {
    std::unique_lock lock(mutex_);
    if (is_silent) {
      woken_.wait(lock, [this] { return has_news_ || closing_; });
      if (closing_) return;
      last = Clock::now() - period;
    }
    has_news_ = false;
    const Clock::time_point now = Clock::now();
    const input::WheelForce force =
        filter_.advance(std::chrono::duration<float>(now - std::exchange(last, now)).count());
    is_silent = filter_.is_silent();
    lock.unlock();
    send_(force);
    // After a stall, the missed updates are dropped.
    due = std::max(due + period, now);
    std::this_thread::sleep_until(due);
  }
}

}  // namespace hairpin::platform
