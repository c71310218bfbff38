#pragma once

#include <functional>
#include <future>
#include <utility>

namespace hairpin {

// Threads make loading quicker, and nothing needs them: the browser's game has none.

/// The cores that are not reserved. It may be 0 or less.
[[nodiscard]] int free_cores();

/// Starts `work` on another core. If there is none free, it is done when its result is asked for.
template <class Work>
[[nodiscard]] auto in_background(Work work) {
  return std::async(free_cores() > 1 ? std::launch::async : std::launch::deferred, std::move(work));
}

/// While one lives, a core is left to its thread, whose work cannot be shared.
class ReservedCore {
 public:
  ReservedCore();
  ReservedCore(const ReservedCore&) = delete;
  ~ReservedCore();
};

/// Calls `work` once with each number below `count`, on as many cores as get `least_share` each.
void share_out(int count, int least_share, const std::function<void(int)>& work);

}  // namespace hairpin
