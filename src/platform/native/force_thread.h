#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "input/force_filter.h"

namespace hairpin::platform {

/// Updates one wheel's force at a steady rate, whatever the frames do.
class ForceThread {
 public:
  /// `send` is called only on the new thread. It may block without delaying a frame.
  explicit ForceThread(std::function<void(const input::WheelForce&)> send);
  ForceThread(const ForceThread&) = delete;
  /// Waits for the force to fade out.
  ~ForceThread();

  /// Call this once per frame.
  void submit(const input::Feedback& feedback);

 private:
  void run();

  std::function<void(const input::WheelForce&)> send_;
  std::mutex mutex_;  ///< It guards the filter and the flags.
  std::condition_variable woken_;
  input::ForceFilter filter_;
  bool has_news_ = false, closing_ = false;
  std::thread thread_;
};

}  // namespace hairpin::platform
