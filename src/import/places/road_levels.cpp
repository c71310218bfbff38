#include "import/places/road_levels.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "content/stage/road_plan.h"
#include "core/math/cell_index.h"

namespace hairpin::importer {
namespace {

using Constraint = RoadLevels::Constraint;

/// Constrains each point against the nearest point of each other nearby part of the road.
std::vector<Constraint> constraints_between_legs(std::span<const Vec3> line, Fixed width_m) {
  constexpr Fixed range_m = 45_fx;
  const Fixed both_roads_m = width_m + 3_fx;
  constexpr Fixed max_bank_slope = 0.4_fx;
  constexpr std::size_t same_leg_points = 16;
  constexpr std::size_t max_legs = 6;
  std::vector<Rect> bounds;
  bounds.reserve(line.size());
  for (const Vec3 point : line) bounds.push_back(Rect::around(flat(point), range_m));
  const CellIndex index(bounds, 5);

  std::vector<Constraint> constraints;
  for (std::size_t here = 0; here < line.size(); ++here) {
    const auto gap_m = [&](std::size_t other) {
      return distance(flat(line[here]), flat(line[other]));
    };
    const std::size_t first = constraints.size();
    for (const std::size_t other : index.at(flat(line[here]))) {
      if (constraints.size() - first == max_legs) break;
      if (other == 0 || other + 1 == line.size() ||
          std::max(other, here) - std::min(other, here) < same_leg_points)
        continue;
      const Fixed apart_m = gap_m(other);
      if (apart_m > range_m || gap_m(other - 1) < apart_m || gap_m(other + 1) < apart_m) continue;
      constraints.push_back({here, other, std::max(apart_m - both_roads_m, 0_fx) * max_bank_slope});
    }
  }
  return constraints;
}

/// Lowers `heights_m` as little as possible until every constraint is satisfied.
std::vector<Fixed> lowered_to_fit(std::vector<Fixed> heights_m,
                                  std::vector<Constraint> constraints) {
  for (bool changed = true; std::exchange(changed, false); std::ranges::reverse(constraints)) {
    for (const Constraint& constraint : constraints) {
      Fixed& higher_m = heights_m[heights_m[constraint.a] > heights_m[constraint.b] ? constraint.a
                                                                                    : constraint.b];
      const Fixed max_m =
          std::min(heights_m[constraint.a], heights_m[constraint.b]) + constraint.max_m;
      changed = changed || higher_m > max_m;
      higher_m = std::min(higher_m, max_m);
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
    : points_(line.size()), constraints_(constraints_between_legs(line, width_m)) {}

bool RoadLevels::satisfied_by(std::span<const Vec3> line) const {
  constexpr Fixed rounding_m = 0.01_fx;
  return std::ranges::all_of(constraints_, [&](const Constraint& constraint) {
    return abs(line[constraint.a].y - line[constraint.b].y) <= constraint.max_m + rounding_m;
  });
}

std::vector<bool> RoadLevels::crowded() const {
  std::vector<bool> crowded(points_);
  for (const Constraint& constraint : constraints_) crowded[constraint.a] = true;
  return crowded;
}

/// Averages a solution that only cuts with one that only fills. Their mean is also a solution.
void RoadLevels::enforce(std::vector<Vec3>& line) const {
  std::vector<Constraint> constraints = constraints_;
  constexpr Fixed max_rise_m = content::RoadPlan::point_spacing_m * 0.15_fx;
  for (std::size_t index = 1; index < line.size(); ++index)
    constraints.push_back({index - 1, index, max_rise_m});
  std::vector<Fixed> heights_m(line.size());
  for (const int passes : {100, 30, 20, 12, 8, 4, 2, 1}) {
    smooth(line, world_up, passes);
    std::ranges::transform(line, heights_m.begin(), &Vec3::y);
    const std::vector<Fixed> cut_m = lowered_to_fit(heights_m, constraints);
    std::ranges::transform(heights_m, heights_m.begin(), std::negate());
    const std::vector<Fixed> negated_fill_m = lowered_to_fit(heights_m, constraints);
    for (std::size_t index = 0; index < line.size(); ++index)
      line[index].y = (cut_m[index] - negated_fill_m[index]) / 2;
  }
}

}  // namespace hairpin::importer
