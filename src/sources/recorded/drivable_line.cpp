#include "sources/recorded/drivable_line.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "content/road_plan.h"
#include "core/cell_index.h"

namespace hairpin {
namespace {

constexpr Fixed line_spacing_m = RoadPlan::point_spacing_m;

using Line = std::vector<Vec3>;

/// Drops the short spurs where the recorder strayed. Where the driver turned round and came a long
/// way back, it lays a turning circle instead.
Line without_spurs(const Line& line) {
  constexpr Fixed turned_back_cosine = -0.94_fx;
  constexpr Fixed longest_spur_m = 60_fx;
  constexpr Fixed circle_m = 14_fx;
  Line kept;
  Fixed dropped_m;
  for (const Vec3 point : line) {
    const Fixed dropped_before_m = dropped_m;
    while (kept.size() >= 2) {
      const Vec3 tip = kept.back();
      const Vec2 way_in = flat(tip - kept[kept.size() - 2]);
      if (dot(unit(way_in), unit(flat(point - tip))) > turned_back_cosine) break;
      dropped_m += std::min(length(way_in), distance(flat(point), flat(tip)));
      if (dropped_m < longest_spur_m) {
        kept.pop_back();
        continue;
      }
      const Vec3 ahead = at_height(unit(way_in) * circle_m, 0_fx);
      const Vec3 right = at_height(right_of(flat(ahead)), 0_fx);
      kept.insert(kept.end(),
                  {tip + ahead * 2 + right, tip + ahead * 3, tip + ahead * 2 - right, tip});
      dropped_m = 0_fx;
      break;
    }
    if (!kept.empty() && distance(flat(point), flat(kept.back())) < line_spacing_m) continue;
    if (dropped_m == dropped_before_m && !kept.empty())
      dropped_m = std::max(dropped_m - distance(flat(point), flat(kept.back())) / 4, 0_fx);
    kept.push_back(point);
  }
  return kept;
}

Line evenly_spaced(const Line& line) {
  Line even{line.front()};
  Fixed to_next_m = line_spacing_m;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const Fixed length_m = distance(flat(line[index - 1]), flat(line[index]));
    for (; to_next_m < length_m; to_next_m += line_spacing_m)
      even.push_back(lerp(line[index - 1], line[index], to_next_m / length_m));
    to_next_m -= length_m;
  }
  // Rounding the last piece up as often as down keeps repeated passes from eating the line.
  if (to_next_m < line_spacing_m / 2) even.push_back(line.back());
  even.resize(std::min<std::size_t>(even.size(), DrivableLine::longest_m / line_spacing_m.floor()));
  return even;
}

/// Moves each point half way to the middle of its neighbours, along the axes of `mask`.
void smooth(Line& line, Vec3 mask, int passes) {
  for (; passes > 0; --passes) {
    Vec3 before = line.front();
    for (std::size_t index = 1; index + 1 < line.size(); ++index) {
      const Vec3 pull = ((before - line[index]) + (line[index + 1] - line[index])) / 4;
      before = line[index];
      line[index] += {pull.x * mask.x, pull.y * mask.y, pull.z * mask.z};
    }
  }
}

void hold_apart(Vec3& a, Vec3& b, Fixed least_m) {
  const Vec2 apart = flat(b - a);
  if (wide_dot(apart, apart) >= least_m.raw() * least_m.raw()) return;
  const Vec3 push = at_height(unit(apart) * ((least_m - length(apart)) / 4), 0_fx);
  a -= push;
  b += push;
}

/// Smoothing alone would pull a hairpin ever tighter, so points are also held as far apart as they
/// would be on a circle of 10 m radius.
void open_bends(Line& line) {
  constexpr std::array<std::pair<std::size_t, Fixed>, 7> chords{{{2, 7.75_fx},
                                                                 {3, 11.2_fx},
                                                                 {5, 16.8_fx},
                                                                 {8, 19_fx},
                                                                 {12, 18_fx},
                                                                 {17, 17_fx},
                                                                 {24, 16_fx}}};
  for (int round = 0; round < 14; ++round) {
    smooth(line, {1_fx, 0_fx, 1_fx}, 1);
    line = evenly_spaced(line);
    for (int pass = 0; pass < 6; ++pass) {
      for (const auto& [span, least_m] : chords) {
        for (std::size_t index = span; index < line.size(); ++index)
          hold_apart(line[index - span], line[index], least_m);
      }
    }
  }
  smooth(line, {1_fx, 0_fx, 1_fx}, 2);
  line = evenly_spaced(line);
}

void run_on_straight(Line& line, int count) {
  const Vec3 stride =
      at_height(unit(flat(line.back() - line[line.size() - 2])) * line_spacing_m, 0_fx);
  for (; count > 0; --count) line.push_back(line.back() + stride);
}

/// Two points, and the most that their heights may differ.
struct Tie {
  std::size_t a, b;
  Fixed most_m;
};

/// Ties each point to the nearest point of each other part of the road that passes close by.
std::vector<Tie> ties_between_legs(const Line& line) {
  constexpr Fixed reach_m = 45_fx;
  constexpr Fixed both_roads_m = 10_fx;
  constexpr Fixed steepest_bank = 0.4_fx;
  constexpr std::size_t same_leg_points = 16;
  constexpr std::size_t most_legs = 6;
  std::vector<Rect> bounds;
  bounds.reserve(line.size());
  for (const Vec3 point : line) bounds.push_back(Rect::around(flat(point), reach_m));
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
      if (apart_m > reach_m || gap_m(other - 1) < apart_m || gap_m(other + 1) < apart_m) continue;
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

/// Half way between cutting the line down to fit and filling it up to fit, which also fits.
void ease_heights(Line& line, std::vector<Tie> ties) {
  constexpr Fixed most_rise_m = line_spacing_m * 0.15_fx;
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

}  // namespace

DrivableLine::DrivableLine(std::vector<Vec3> recorded) : points(std::move(recorded)) {
  constexpr std::size_t fewest_points = 25;
  points = evenly_spaced(without_spurs(points));
  if (points.size() >= fewest_points) open_bends(points);
  if (points.size() < fewest_points) {
    points.clear();
    return;
  }
  run_on_straight(points, run_off_points);
  std::ranges::reverse(points);
  run_on_straight(points, lead_in_points);
  std::ranges::reverse(points);

  const std::vector<Tie> ties = ties_between_legs(points);
  ease_heights(points, ties);
  crowded.resize(points.size());
  for (const Tie& tie : ties) crowded[tie.a] = true;
}

}  // namespace hairpin
