#include "procgen/roads/pace_note_bends.h"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>

#include "procgen/roads/road_style.h"

namespace hairpin::procgen {
namespace {

using content::PaceNote;

constexpr Fixed curvature_span_m = 16_fx;
constexpr Fixed min_bend_curvature = 1_fx / 260;
constexpr Fixed min_bend_deg = 13_fx;

/// A run of route points that all turn the same way.
struct MeasuredBend {
  Fixed from_m, to_m;
  content::Side side = content::Side::none;
  std::span<const Fixed> curvatures;  ///< They are magnitudes.

  [[nodiscard]] Fixed turn_deg() const {
    const Fixed turn_rad = std::accumulate(curvatures.begin(), curvatures.end(), 0_fx) *
                           content::RoadPlan::point_spacing_m;
    return std::min(turn_rad, pi * 2) * 180 / pi;
  }
};

/// Returns how many of the curvatures belong to the first bend. A run is two bends if the road
/// nearly straightens between two apexes.
std::size_t first_bend_size(std::span<const Fixed> curvatures) {
  constexpr Fixed min_apex_ratio = 2.5_fx;
  Fixed apex;
  std::size_t valley = 0;
  for (std::size_t index = 0; index < curvatures.size(); ++index) {
    if (std::min(apex, curvatures[index]) > curvatures[valley] * min_apex_ratio) return valley;
    if (curvatures[index] >= apex || curvatures[index] < curvatures[valley]) valley = index;
    apex = std::max(apex, curvatures[index]);
  }
  return curvatures.size();
}

void grade_bend(PaceNote& note, const MeasuredBend& bend, content::Surface surface) {
  const Fixed radius_m = 1_fx / std::ranges::max(bend.curvatures);
  if (radius_m < 14_fx && bend.turn_deg() > 125_fx) {
    note.grade =
        bend.turn_deg() > 150_fx ? PaceNote::Grade::hairpin : PaceNote::Grade::open_hairpin;
    return;
  }
  const auto typical_m = [&](int grade) {
    if (grade < 1) return bend_radius_m(1, surface) / 4;
    return grade > fastest_grade ? bend_radius_m(fastest_grade, surface) * 1.6_fx
                                 : bend_radius_m(grade, surface);
  };
  int grade = 1;
  while (grade < fastest_grade && radius_m * 2 > typical_m(grade) + typical_m(grade + 1)) ++grade;
  note.grade = static_cast<PaceNote::Grade>(fastest_grade + 1 - grade);
  if (radius_m > lerp(typical_m(grade), typical_m(grade + 1), 0.3_fx))
    note.trim = PaceNote::Trim::plus;
  if (radius_m < lerp(typical_m(grade), typical_m(grade - 1), 0.2_fx))
    note.trim = PaceNote::Trim::minus;
}

void shape_bend(PaceNote& note, const MeasuredBend& bend) {
  if (note.grade >= PaceNote::Grade::open_hairpin) return;
  const Fixed turn_deg = bend.turn_deg();
  // A slow bend normally turns further than a fast one.
  if (turn_deg < Fixed(12 + 7 * static_cast<int>(index_of(note.grade))))
    note.length = PaceNote::Length::short_bend;
  if (note.length_m <= 56_fx) return;
  if (turn_deg > 85_fx || note.length_m > 150_fx)
    note.length =
        turn_deg > 125_fx ? PaceNote::Length::very_long_bend : PaceNote::Length::long_bend;
  const std::size_t part = std::max<std::size_t>(bend.curvatures.size() * 2 / 5, 1);
  const Fixed change =
      std::ranges::max(bend.curvatures.last(part)) / std::ranges::max(bend.curvatures.first(part));
  if (change > 1.45_fx) note.change = PaceNote::Change::tightens;
  if (change < 0.69_fx) note.change = PaceNote::Change::opens;
}

/// Makes a bend's call the call of a turn at `junction`.
void turn_at(PaceNote& note, const MeasuredBend& bend, const content::Junction& junction,
             const content::Route& route) {
  const Fixed turn_deg = bend.turn_deg();
  note.junction = true;
  note.square = turn_deg > 76_fx && turn_deg < 104_fx && note.grade >= PaceNote::Grade::three;
  note.trim = {};
  note.length = {};
  if (note.grade <= PaceNote::Grade::four) note.layout = PaceNote::Layout::junction;
  if (!note.square) return;
  const Angle entry = heading_of(route.sample(bend.from_m).direction);
  if (junction.arms.size() > 1) {
    note.layout = PaceNote::Layout::crossroads;
  } else if (abs(junction.arms.front().heading - entry) > 55_deg) {
    note.layout = PaceNote::Layout::t_junction;
  }
}

std::vector<MeasuredBend> find_bends(const content::Route& route, std::vector<Fixed>& curvatures) {
  std::vector<content::Side> sides;
  for (const content::RoutePoint& point : route.points) {
    const Fixed curvature = route.curvature(point.at_m, curvature_span_m);
    const content::Side side = curvature > 0_fx ? content::Side::left : content::Side::right;
    sides.push_back(abs(curvature) < min_bend_curvature ? content::Side::none : side);
    curvatures.push_back(abs(curvature));
  }
  std::vector<MeasuredBend> bends;
  for (std::size_t first = 0, end = 0; first < sides.size(); first = end) {
    while (end < sides.size() && sides[end] == sides[first]) ++end;
    if (sides[first] == content::Side::none) continue;
    end = first + first_bend_size(std::span(curvatures).subspan(first, end - first));
    const MeasuredBend bend{route.points[first].at_m, route.points[end - 1].at_m, sides[first],
                            std::span(curvatures).subspan(first, end - first)};
    if (bend.turn_deg() >= min_bend_deg) bends.push_back(bend);
  }
  return bends;
}

/// A chicane is one call, whose swerves are not called as bends.
bool is_in_chicane(const MeasuredBend& bend, const content::RoadPlan& plan) {
  const Fixed middle_m = lerp(bend.from_m, bend.to_m, 0.5_fx);
  return std::ranges::any_of(plan.stretches, [&](const content::Stretch& stretch) {
    return stretch.kind == content::Stretch::Kind::chicane && stretch.from_m <= middle_m &&
           middle_m <= stretch.to_m;
  });
}

}  // namespace

std::vector<PaceNote> call_bends(const content::RoadPlan& plan) {
  const content::Route& route = plan.route;
  std::vector<Fixed> curvatures;
  std::vector<MeasuredBend> bends = find_bends(route, curvatures);
  std::erase_if(bends, [&](const MeasuredBend& bend) { return is_in_chicane(bend, plan); });

  std::vector<PaceNote> notes;
  for (const MeasuredBend& bend : bends) {
    PaceNote note{.at_m = bend.from_m, .length_m = bend.to_m - bend.from_m, .side = bend.side};
    grade_bend(note, bend, route.sample(bend.from_m).surface);
    shape_bend(note, bend);
    notes.push_back(note);
  }
  for (const content::Junction& junction : plan.junctions) {
    constexpr Fixed max_entry_m = 60_fx;
    if (junction.arms.empty()) continue;
    const auto bend = std::ranges::find_if(bends, [&](const MeasuredBend& each) {
      return each.from_m <= junction.at_m && junction.at_m <= each.to_m &&
             junction.at_m <= each.from_m + max_entry_m;
    });
    if (bend != bends.end()) {
      turn_at(notes[bend - bends.begin()], *bend, junction, route);
      continue;
    }
    notes.push_back({.at_m = junction.at_m,
                     .layout = junction.arms.size() > 1 ? PaceNote::Layout::crossroads
                                                        : PaceNote::Layout::junction});
  }
  return notes;
}

}  // namespace hairpin::procgen
