#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <utility>

namespace hairpin::game {

/// Work that goes on during a race: on a thread if a core is free, and otherwise in a slice of each
/// frame. Declare it after the members that the work uses, so that it stops before they are gone.
class IncrementalJob {
 public:
  /// `work` does about that many steps. Both functions may be called on the thread.
  IncrementalJob(std::function<void(int steps)> work, std::function<bool()> is_finished)
      : work_(std::move(work)), is_finished_(std::move(is_finished)) {}
  IncrementalJob(const IncrementalJob&) = delete;
  ~IncrementalJob() { stop_thread(); }

  /// Call once a frame. Without a thread it does `steps` steps. It rethrows what the thread threw.
  void advance(int steps);
  /// Afterwards the caller may use the work's data, until the next `advance`.
  void stop_thread();

 private:
  std::function<void(int)> work_;
  std::function<bool()> is_finished_;
  std::atomic<bool> stopping_ = false;
  std::future<void> thread_;
};

}  // namespace hairpin::game
