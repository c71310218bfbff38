#include "core/jobs.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace hairpin {
namespace {

std::atomic<int> reserved_cores = 0;

}  // namespace

int free_cores() { return static_cast<int>(std::thread::hardware_concurrency()) - reserved_cores; }

ReservedCore::ReservedCore() { ++reserved_cores; }
ReservedCore::~ReservedCore() { --reserved_cores; }

void parallel_for(int count, int min_batch, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  const auto work_loop = [&] {
    for (int number = next++; number < count; number = next++) work(number);
  };
  const int workers = std::min(free_cores(), count / min_batch);
  std::vector<std::future<void>> threads(std::max(workers - 1, 0));
  for (std::future<void>& thread : threads) thread = run_async(work_loop);
  work_loop();
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace hairpin
