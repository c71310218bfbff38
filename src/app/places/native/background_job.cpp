#include "app/places/native/background_job.h"

#include <atomic>
#include <mutex>
#include <utility>

namespace hairpin::app {

struct BackgroundJob::Shared {
  std::atomic<bool> is_cancelled = false;
  std::mutex mutex;
  ui::ImportProgress progress;

  void report(const ui::ImportProgress& latest) {
    if (is_cancelled) throw ImportCancelled();
    const std::scoped_lock lock(mutex);
    progress = latest;
  }
};

void BackgroundJob::start(Work work) {
  cancel();
  shared_ = std::make_shared<Shared>();
  result_ = std::async(std::launch::async, [shared = shared_, work = std::move(work),
                                            earlier = std::move(result_)]() mutable {
    if (earlier.valid()) std::exchange(earlier, {}).wait();
    shared->report({});
    return work([&shared](const ui::ImportProgress& latest) { shared->report(latest); });
  });
}

void BackgroundJob::cancel() {
  if (shared_) std::exchange(shared_, {})->is_cancelled = true;
}

std::optional<ui::ImportProgress> BackgroundJob::progress() const {
  if (!shared_) return std::nullopt;
  const std::scoped_lock lock(shared_->mutex);
  return shared_->progress;
}

void BackgroundJob::poll() {
  if (shared_ && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) finish();
}

void BackgroundJob::finish() {
  if (std::exchange(shared_, {})) result_.get()();
}

}  // namespace hairpin::app
