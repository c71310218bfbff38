#include "import/places/drivable_line.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "content/stage/road_plan.h"
#include "import/places/road_levels.h"

namespace hairpin::importer {
namespace {

constexpr Fixed line_spacing_m = content::RoadPlan::point_spacing_m;

using Line = std::vector<Vec3>;

/// Removes short spurs where the recorder strayed. Where the driver turned round and came a long
/// way back, it inserts a turning circle instead.
Line without_spurs(const Line& line) {
  constexpr Fixed turned_back_cosine = -0.94_fx;
  constexpr Fixed max_spur_m = 60_fx;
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
      if (dropped_m < max_spur_m) {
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

Line resample_evenly(const Line& line, int longest_m) {
  Line even{line.front()};
  Fixed to_next_m = line_spacing_m;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const Fixed length_m = distance(flat(line[index - 1]), flat(line[index]));
    for (; to_next_m < length_m; to_next_m += line_spacing_m)
      even.push_back(lerp(line[index - 1], line[index], to_next_m / length_m));
    to_next_m -= length_m;
  }
  // Rounding the last piece to the nearest point keeps repeated passes from shortening the line.
  if (to_next_m < line_spacing_m / 2) even.push_back(line.back());
  even.resize(std::min<std::size_t>(even.size(), longest_m / line_spacing_m.floor()));
  return even;
}

void enforce_min_distance(Vec3& a, Vec3& b, Fixed min_m) {
  const Vec2 apart = flat(b - a);
  if (wide_dot(apart, apart) >= min_m.raw() * min_m.raw()) return;
  const Vec3 push = at_height(unit(apart) * ((min_m - length(apart)) / 4), 0_fx);
  a -= push;
  b += push;
}

/// Widens bends that are too tight. Smoothing alone would keep tightening a hairpin, so distance
/// constraints hold points as far apart as on a circle of 10 m radius.
void widen_bends(Line& line, int longest_m) {
  constexpr std::array<std::pair<std::size_t, Fixed>, 7> chords{{{2, 7.75_fx},
                                                                 {3, 11.2_fx},
                                                                 {5, 16.8_fx},
                                                                 {8, 19_fx},
                                                                 {12, 18_fx},
                                                                 {17, 17_fx},
                                                                 {24, 16_fx}}};
  for (int round = 0; round < 14; ++round) {
    smooth(line, {1_fx, 0_fx, 1_fx}, 1);
    line = resample_evenly(line, longest_m);
    for (int pass = 0; pass < 6; ++pass) {
      for (const auto& [span, min_m] : chords) {
        for (std::size_t index = span; index < line.size(); ++index)
          enforce_min_distance(line[index - span], line[index], min_m);
      }
    }
  }
  smooth(line, {1_fx, 0_fx, 1_fx}, 2);
  line = resample_evenly(line, longest_m);
}

void extend_straight(Line& line, int count) {
  const Vec3 stride =
      at_height(unit(flat(line.back() - line[line.size() - 2])) * line_spacing_m, 0_fx);
  for (; count > 0; --count) line.push_back(line.back() + stride);
}

}  // namespace

DrivableLine::DrivableLine(std::vector<Vec3> recorded, Fixed width_m, int longest_m)
    : points(std::move(recorded)) {
  constexpr std::size_t min_points = 25;
  points = resample_evenly(without_spurs(points), longest_m);
  if (points.size() >= min_points) widen_bends(points, longest_m);
  if (points.size() < min_points) {
    points.clear();
    return;
  }
  extend_straight(points, run_off_points);
  std::ranges::reverse(points);
  extend_straight(points, lead_in_points);
  std::ranges::reverse(points);

  const RoadLevels levels(points, width_m);
  levels.enforce(points);
  crowded = levels.crowded();
}

}  // namespace hairpin::importer
