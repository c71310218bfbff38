#include "core/background.h"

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

void share_out(int count, int least_share, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  const auto take_turns = [&] {
    for (int number = next++; number < count; number = next++) work(number);
  };
  const int workers = std::min(free_cores(), count / least_share);
  std::vector<std::future<void>> helpers(std::max(workers - 1, 0));
  for (std::future<void>& helper : helpers) helper = in_background(take_turns);
  take_turns();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace hairpin
