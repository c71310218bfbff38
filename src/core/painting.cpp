#include "core/painting.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <thread>

namespace hairpin {
namespace {

float tiling_speckle(std::uint64_t seed, glm::ivec2 cell, glm::ivec2 cells) {
  // Division is slow, and only the cells at the edges need it.
  const auto wrapped = [](int index, int count) {
    return index >= 0 && index < count ? index : (index % count + count) % count;
  };
  return speckle(seed, wrapped(cell.x, cells.x), wrapped(cell.y, cells.y));
}

}  // namespace

void share_out(int count, const std::function<void(int)>& work) {
  constexpr int least_share = 64;
  std::atomic<int> next = 0;
  const auto take_turns = [&] {
    for (int number = next++; number < count; number = next++) work(number);
  };
  const int workers =
      std::min(static_cast<int>(std::thread::hardware_concurrency()), count / least_share);
  // A helper that gets no thread is never run, and is not missed.
  std::vector<std::future<void>> helpers(std::max(workers - 1, 0));
  for (std::future<void>& helper : helpers) helper = std::async(take_turns);
  take_turns();
}

float tiling_noise(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells, int octaves) {
  float sum = 0;
  float total = 0;
  for (float weight = 1; octaves > 0; --octaves, weight *= 0.55F, cells *= 2) {
    const glm::vec2 place = uv * glm::vec2(cells);
    const glm::ivec2 cell(glm::floor(place));
    const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, glm::fract(place));
    const auto corner = [&](int x, int y) {
      return tiling_speckle(seed + octaves, cell + glm::ivec2(x, y), cells);
    };
    sum += weight * glm::mix(glm::mix(corner(0, 0), corner(1, 0), share.x),
                             glm::mix(corner(0, 1), corner(1, 1), share.x), share.y);
    total += weight;
  }
  return sum / total * 2 - 1;
}

Pebble nearest_pebble(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells) {
  const glm::vec2 place = uv * glm::vec2(cells);
  Pebble pebble;
  float nearest = 9;
  float second = 9;
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const glm::ivec2 cell =
        glm::ivec2(glm::floor(place)) + glm::ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
    const float luck = tiling_speckle(seed, cell, cells);
    const glm::vec2 offset = place - glm::vec2(cell) - glm::fract(luck * glm::vec2(61, 977));
    const float away = glm::dot(offset, offset);
    second = std::min(second, std::max(nearest, away));
    if (away < nearest) pebble = {.offset = offset, .luck = luck};
    nearest = std::min(nearest, away);
  }
  pebble.gap = std::sqrt(second) - std::sqrt(nearest);
  return pebble;
}

}  // namespace hairpin
