// Without threads, the work runs between frames. Where it would wait, it is abandoned by an
// exception and later run again from the start, when its downloads are in the cache.
#include "app/places/native/background_job.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "platform/http_client.h"

namespace hairpin::app {
namespace {

using JobStep = ui::ImportProgress::Step;
/// It updates the progress, and returns true while the work must go on waiting.
using JobWait = std::function<bool(ui::ImportProgress&)>;

struct ServiceBusy : std::exception {};

JobWait wait_for_responses(const platform::ResponsePending& pending) {
  return [poll = pending.poll](ui::ImportProgress& progress) {
    const platform::ResponsePending::Status status = poll();
    progress.done =
        progress.step == JobStep::map
            ? status.bytes
            : progress.total - std::clamp<std::size_t>(status.requests_left, 1, progress.total);
    return status.requests_left > 0;
  };
}

JobWait wait_for_service(const ui::ImportProgress& asked) {
  using Clock = std::chrono::steady_clock;
  const auto end = Clock::now() + std::chrono::seconds(asked.total - asked.done);
  return [end](ui::ImportProgress& progress) {
    const auto left_s = std::chrono::ceil<std::chrono::seconds>(end - Clock::now()).count();
    progress.done = progress.total - std::clamp<std::int64_t>(left_s, 0, progress.total);
    return left_s > 0;
  };
}

}  // namespace

struct BackgroundJob::Shared {
  Work work;
  ui::ImportProgress progress;
  /// The first wait is one frame, so that the page can say what is about to hold it up.
  JobWait wait = [](ui::ImportProgress&) { return false; };
};

void BackgroundJob::start(Work work) {
  shared_ = std::make_shared<Shared>(Shared{std::move(work)});
}

void BackgroundJob::cancel() { shared_.reset(); }

std::optional<ui::ImportProgress> BackgroundJob::progress() const {
  return shared_ ? std::optional(shared_->progress) : std::nullopt;
}

void BackgroundJob::poll() {
  if (!shared_) return;
  if (!shared_->wait) {
    finish();
  } else if (!shared_->wait(shared_->progress)) {
    shared_->wait = nullptr;
    shared_->progress = {};
  }
}

void BackgroundJob::finish() {
  const std::shared_ptr<Shared> job = shared_;
  Completion complete;
  try {
    complete = job->work([&job](const ui::ImportProgress& latest) {
      job->progress = latest;
      if (latest.step == JobStep::waiting) throw ServiceBusy();
    });
  } catch (const platform::ResponsePending& pending) {
    job->wait = wait_for_responses(pending);
    return;
  } catch (const ServiceBusy&) {
    job->wait = wait_for_service(job->progress);
    return;
  }
  shared_.reset();
  complete();
}

}  // namespace hairpin::app
