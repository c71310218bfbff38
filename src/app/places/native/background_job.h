#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>

#include "app/places/native/progress_sink.h"

namespace hairpin::app {

/// Runs cancellable work on another thread. Two pieces of work never overlap, so they may share
/// state without a lock.
class BackgroundJob {
 public:
  /// What is left to do on the caller's thread.
  using Completion = std::function<void()>;
  using Work = std::function<Completion(const ProgressSink&)>;

  BackgroundJob() = default;
  BackgroundJob(const BackgroundJob&) = delete;
  /// Cancels the work, and waits for it to notice.
  ~BackgroundJob() { cancel(); }

  /// Cancels any earlier work, without waiting for it.
  void start(Work work);
  void cancel();
  /// Returns nothing unless there is work whose completion is still to be run.
  [[nodiscard]] std::optional<ui::ImportProgress> progress() const;
  /// Runs the completion if the work has ended.
  void poll();
  /// Waits for the work, and runs its completion.
  void finish();

 private:
  struct Shared;

  std::shared_ptr<Shared> shared_;  ///< It is null once the work is cancelled or complete.
  std::future<Completion> result_;
};

}  // namespace hairpin::app
