#pragma once

#include <functional>
#include <future>
#include <thread>
#include <utility>

namespace hairpin {

// Threads make loading quicker, and nothing needs them: the browser's game has none.

/// Starts `work` on another core. If there is none, it is done when its result is asked for.
template <class Work>
[[nodiscard]] auto in_background(Work work) {
  return std::async(
      std::thread::hardware_concurrency() > 1 ? std::launch::async : std::launch::deferred,
      std::move(work));
}

/// While one lives, `share_out` leaves a core to its thread, whose work cannot be shared.
class ReservedCore {
 public:
  ReservedCore();
  ReservedCore(const ReservedCore&) = delete;
  ~ReservedCore();
};

/// Calls `work` once with each number below `count`, on as many cores as get `least_share` each.
void share_out(int count, int least_share, const std::function<void(int)>& work);

}  // namespace hairpin
