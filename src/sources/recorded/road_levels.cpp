#include "sources/recorded/road_levels.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "content/road_plan.h"
#include "core/cell_index.h"

namespace hairpin {
namespace {

using Tie = RoadLevels::Tie;

/// Ties each point to the nearest point of each other part of the road that passes close by.
std::vector<Tie> ties_between_legs(std::span<const Vec3> line, Fixed width_m) {
  constexpr Fixed range_m = 45_fx;
  const Fixed both_roads_m = width_m + 3_fx;
  constexpr Fixed steepest_bank = 0.4_fx;
  constexpr std::size_t same_leg_points = 16;
  constexpr std::size_t most_legs = 6;
  std::vector<Rect> bounds;
  bounds.reserve(line.size());
  for (const Vec3 point : line) bounds.push_back(Rect::around(flat(point), range_m));
  const CellIndex index(bounds, 5);

  std::vector<Tie> ties;
  for (std::size_t here = 0; here < line.size(); ++here) {
    const auto gap_m = [&](std::size_t other) {
      return distance(flat(line[here]), flat(line[other]));
    };
    const std::size_t first = ties.size();
    for (const std::size_t other : index.at(flat(line[here]))) {
      if (ties.size() - first == most_legs) break;
      if (other == 0 || other + 1 == line.size() ||
          std::max(other, here) - std::min(other, here) < same_leg_points)
        continue;
      const Fixed apart_m = gap_m(other);
      if (apart_m > range_m || gap_m(other - 1) < apart_m || gap_m(other + 1) < apart_m) continue;
      ties.push_back({here, other, std::max(apart_m - both_roads_m, 0_fx) * steepest_bank});
    }
  }
  return ties;
}

/// The highest that the points can be, each no higher than `heights_m`, with every tie kept.
std::vector<Fixed> lowered_to_fit(std::vector<Fixed> heights_m, std::vector<Tie> ties) {
  for (bool changed = true; std::exchange(changed, false); std::ranges::reverse(ties)) {
    for (const Tie& tie : ties) {
      Fixed& higher_m = heights_m[heights_m[tie.a] > heights_m[tie.b] ? tie.a : tie.b];
      const Fixed most_m = std::min(heights_m[tie.a], heights_m[tie.b]) + tie.most_m;
      changed = changed || higher_m > most_m;
      higher_m = std::min(higher_m, most_m);
    }
  }
  return heights_m;
}

}  // namespace

void smooth(std::vector<Vec3>& line, Vec3 mask, int passes) {
  for (; passes > 0; --passes) {
    Vec3 before = line.front();
    for (std::size_t index = 1; index + 1 < line.size(); ++index) {
      const Vec3 pull = ((before - line[index]) + (line[index + 1] - line[index])) / 4;
      before = line[index];
      line[index] += {pull.x * mask.x, pull.y * mask.y, pull.z * mask.z};
    }
  }
}

RoadLevels::RoadLevels(std::span<const Vec3> line, Fixed width_m)
    : points_(line.size()), ties_(ties_between_legs(line, width_m)) {}

bool RoadLevels::hold(std::span<const Vec3> line) const {
  constexpr Fixed rounding_m = 0.01_fx;
  return std::ranges::all_of(ties_, [&](const Tie& tie) {
    return abs(line[tie.a].y - line[tie.b].y) <= tie.most_m + rounding_m;
  });
}

std::vector<bool> RoadLevels::crowded() const {
  std::vector<bool> crowded(points_);
  for (const Tie& tie : ties_) crowded[tie.a] = true;
  return crowded;
}

/// Half way between cutting the line down to fit and filling it up to fit, which also fits.
void RoadLevels::ease(std::vector<Vec3>& line) const {
  std::vector<Tie> ties = ties_;
  constexpr Fixed most_rise_m = RoadPlan::point_spacing_m * 0.15_fx;
  for (std::size_t index = 1; index < line.size(); ++index)
    ties.push_back({index - 1, index, most_rise_m});
  std::vector<Fixed> heights_m(line.size());
  for (const int passes : {100, 30, 20, 12, 8, 4, 2, 1}) {
    smooth(line, world_up, passes);
    std::ranges::transform(line, heights_m.begin(), &Vec3::y);
    const std::vector<Fixed> cut_m = lowered_to_fit(heights_m, ties);
    std::ranges::transform(heights_m, heights_m.begin(), std::negate());
    const std::vector<Fixed> negated_fill_m = lowered_to_fit(heights_m, ties);
    for (std::size_t index = 0; index < line.size(); ++index)
      line[index].y = (cut_m[index] - negated_fill_m[index]) / 2;
  }
}

}  // namespace hairpin
