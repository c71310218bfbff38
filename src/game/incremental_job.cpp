#include "game/incremental_job.h"

#include <chrono>

#include "core/jobs.h"

namespace hairpin::game {

void IncrementalJob::advance(int steps) {
  const auto has_status = [this](std::future_status status) {
    return thread_.wait_for(std::chrono::seconds(0)) == status;
  };
  if (thread_.valid() && has_status(std::future_status::ready)) thread_.get();
  if (thread_.valid() || is_finished_()) return;
  thread_ = run_async([this] {
    constexpr int steps_between_checks = 150;
    while (!stopping_ && !is_finished_()) work_(steps_between_checks);
  });
  if (!has_status(std::future_status::deferred)) return;
  thread_ = {};
  work_(steps);
}

void IncrementalJob::stop_thread() {
  if (!thread_.valid()) return;
  stopping_ = true;
  thread_.wait();
  thread_ = {};
  stopping_ = false;
}

}  // namespace hairpin::game
