#pragma once

#include <functional>
#include <future>
#include <utility>

namespace hairpin {

// Threads only save time. No result may depend on them, because the browser build has none.

/// Returns the number of cores that are not reserved, which may be 0 or less.
[[nodiscard]] int free_cores();

/// Starts `work` on another core. If no core is free, it runs when its result is requested.
template <class Work>
[[nodiscard]] auto run_async(Work work) {
  return std::async(free_cores() > 1 ? std::launch::async : std::launch::deferred, std::move(work));
}

/// Reserves one core for the lifetime of the object, for a thread whose work cannot be split.
class ReservedCore {
 public:
  ReservedCore();
  ReservedCore(const ReservedCore&) = delete;
  ~ReservedCore();
};

/// Calls `work` once with each index below `count`. It uses only as many cores as get at least
/// `min_batch` indices each.
void parallel_for(int count, int min_batch, const std::function<void(int)>& work);

}  // namespace hairpin
