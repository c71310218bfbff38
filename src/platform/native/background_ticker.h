#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace hairpin::platform {

/// Keeps the game running while the window system blocks the main thread. Windows does that while
/// a window is dragged, and some compositors while it is hidden.
class BackgroundTicker {
 public:
  static constexpr std::chrono::milliseconds first_tick_after{50}, tick_period{10};

  /// `tick` runs on another thread, and only during `cover`.
  explicit BackgroundTicker(std::function<void()> tick);
  BackgroundTicker(const BackgroundTicker&) = delete;
  ~BackgroundTicker();

  /// Runs `call`, with ticks if it takes long. It must not use anything that a tick uses. An
  /// exception from a tick ends the ticks, and is thrown again here.
  void cover(const std::function<void()>& call);

 private:
  void run();

  std::function<void()> tick_;
  std::mutex mutex_;  ///< It guards the next three members, and is held during a tick.
  std::optional<std::chrono::steady_clock::time_point> tick_due_;
  std::exception_ptr failure_;
  bool closing_ = false;
  std::condition_variable woken_;
  std::thread thread_;
};

}  // namespace hairpin::platform
