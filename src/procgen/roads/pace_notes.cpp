#include "procgen/roads/pace_notes.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>

#include "content/car/classic/classic_spec.h"
#include "content/stage/speed_profile.h"
#include "procgen/roads/road_style.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed curvature_span_m = 16_fx;
constexpr Fixed min_bend_curvature = 1_fx / 260;
constexpr Angle min_bend_angle = 13_deg;

/// A pace note, with the distance at which its bend or hazard ends.
struct Call {
  content::PaceNote note;
  Fixed end_m;
};

content::PaceNote::Grade grade_of(Fixed radius_m, Fixed turn_deg, content::Surface surface) {
  using Grade = content::PaceNote::Grade;
  if (radius_m < 14_fx && turn_deg > 125_fx)
    return turn_deg > 150_fx ? Grade::hairpin : Grade::open_hairpin;
  int grade = 1;
  while (grade < fastest_grade &&
         radius_m * 2 > bend_radius_m(grade, surface) + bend_radius_m(grade + 1, surface))
    ++grade;
  return static_cast<Grade>(fastest_grade + 1 - grade);
}

/// Returns the call for a run of points that all turn the same way, if they turn far enough.
std::optional<Call> call_bend(const content::Route& route,
                              std::span<const content::RoutePoint> points,
                              std::span<const Fixed> curvatures) {
  const Fixed turn_rad = std::accumulate(curvatures.begin(), curvatures.end(), 0_fx) *
                         content::RoadPlan::point_spacing_m;
  if (abs(turn_rad) < min_bend_angle.radians()) return std::nullopt;
  const auto tightest = [](std::span<const Fixed> part) {
    return abs(std::ranges::max(part, {}, [](Fixed curvature) { return abs(curvature); }));
  };
  const Fixed turn_deg = std::min(abs(turn_rad), pi * 2) * 180 / pi;
  const Fixed length_m = points.back().at_m - points.front().at_m;
  content::PaceNote note{.at_m = points.front().at_m,
                         .grade = grade_of(1_fx / tightest(curvatures), turn_deg,
                                           route.sample(points.front().at_m).surface),
                         .side = turn_rad > 0_fx ? content::Side::left : content::Side::right};
  if (note.grade < content::PaceNote::Grade::open_hairpin && length_m > 60_fx) {
    if (turn_deg > 85_fx)
      note.length = turn_deg > 125_fx ? content::PaceNote::Length::very_long_bend
                                      : content::PaceNote::Length::long_bend;
    const std::size_t third = curvatures.size() * 2 / 5;
    const Fixed change = tightest(curvatures.last(third)) / tightest(curvatures.first(third));
    if (change > 1.45_fx) note.change = content::PaceNote::Change::tightens;
    if (change < 0.69_fx) note.change = content::PaceNote::Change::opens;
  }
  return Call{note, points.back().at_m};
}

void call_bends(const content::Route& route, std::vector<Call>& calls) {
  std::vector<Fixed> curvatures;
  curvatures.reserve(route.points.size());
  for (const content::RoutePoint& point : route.points)
    curvatures.push_back(route.curvature(point.at_m, curvature_span_m));
  const auto turn_sign = [&](std::size_t index) {
    return abs(curvatures[index]) < min_bend_curvature ? 0 : sign(curvatures[index]);
  };
  for (std::size_t first = 0, end = 0; first < curvatures.size(); first = end) {
    while (end < curvatures.size() && turn_sign(end) == turn_sign(first)) ++end;
    if (turn_sign(first) == 0) continue;
    const auto call = call_bend(route, std::span(route.points).subspan(first, end - first),
                                std::span(curvatures).subspan(first, end - first));
    if (call) calls.push_back(*call);
  }
}

void call_crests(const content::Route& route, std::vector<Call>& calls) {
  constexpr Fixed half_span_m = 20_fx;
  constexpr Fixed crest_rise_m = 1_fx;
  constexpr Fixed jump_rise_m = 2.2_fx;
  const auto rise_m = [&](Fixed at_m) {
    const auto height_m = [&](Fixed place_m) { return route.sample(place_m).position.y; };
    return height_m(at_m) - (height_m(at_m - half_span_m) + height_m(at_m + half_span_m)) / 2;
  };
  Fixed clear_from_m;
  for (const content::RoutePoint& point : route.points) {
    const Fixed here_m = rise_m(point.at_m);
    if (point.at_m < clear_from_m || here_m < crest_rise_m || rise_m(point.at_m + 4_fx) > here_m)
      continue;
    const auto feature =
        here_m > jump_rise_m ? content::PaceNote::Feature::jump : content::PaceNote::Feature::crest;
    calls.push_back(
        {{.at_m = point.at_m, .passage = content::PaceNote::Passage::over, .feature = feature},
         point.at_m + 8_fx});
    clear_from_m = point.at_m + 50_fx;
  }
}

content::PaceNote::Tail surface_call(content::Surface surface) {
  using Tail = content::PaceNote::Tail;
  if (is_paved(surface)) return Tail::onto_tarmac;
  if (surface == content::Surface::ice) return Tail::onto_ice;
  if (surface == content::Surface::snow || surface == content::Surface::loose_snow)
    return Tail::onto_snow;
  return surface == content::Surface::mud ? Tail::onto_mud : Tail::onto_gravel;
}

void call_surroundings(const content::RoadPlan& plan, std::vector<Call>& calls) {
  const auto& points = plan.route.points;
  for (std::size_t index = 1; index < points.size(); ++index) {
    const content::Surface from = points[index - 1].surface;
    const content::Surface to = points[index].surface;
    if (from == content::Surface::shallow_water || to == content::Surface::shallow_water ||
        surface_call(from) == surface_call(to))
      continue;
    calls.push_back({{.at_m = points[index].at_m, .tail = surface_call(to)}, points[index].at_m});
  }
  for (const content::Stretch& stretch : plan.stretches) {
    content::PaceNote note{.at_m = stretch.from_m, .warning = content::PaceNote::Warning::care};
    if (stretch.kind == content::Stretch::Kind::bridge) {
      note.passage = content::PaceNote::Passage::over;
      note.feature = content::PaceNote::Feature::bridge;
    } else if (stretch.kind == content::Stretch::Kind::ford) {
      note.passage = content::PaceNote::Passage::through;
      note.feature = content::PaceNote::Feature::ditch;
    } else {
      continue;
    }
    calls.push_back({note, stretch.to_m});
  }
}

/// Walks back along the speed profile to the note's braking point, and adds a caution if the
/// braking is hard.
void time_call(content::PaceNote& note, const content::SpeedProfile& profile) {
  constexpr Fixed max_braking_m = 140_fx;
  Fixed braking_m = note.at_m;
  while (note.at_m - braking_m < max_braking_m &&
         profile.m_per_s_at(braking_m - 4_fx) > profile.m_per_s_at(braking_m) &&
         profile.m_per_s_at(braking_m) < 42_fx) {
    braking_m -= 4_fx;
  }
  const Fixed approach_m_per_s = std::min(profile.m_per_s_at(braking_m), 42_fx);
  if (note.grade >= content::PaceNote::Grade::two && approach_m_per_s > 41_fx &&
      note.lead >= content::PaceNote::Lead::m120) {
    note.warning = content::PaceNote::Warning::caution;
  }
  note.due_m = braking_m;
}

}  // namespace

content::PaceNote::Lead lead_for_gap(Fixed gap_m) {
  constexpr std::array max_gaps_m{10_fx, 24_fx, 40_fx, 60_fx, 85_fx, 110_fx, 135_fx, 175_fx};
  using Lead = content::PaceNote::Lead;
  constexpr std::array leads{Lead::into, Lead::and_then, Lead::m30,  Lead::m50, Lead::m70,
                             Lead::m100, Lead::m120,     Lead::m150, Lead::m200};
  return leads[std::ranges::lower_bound(max_gaps_m, gap_m) - max_gaps_m.begin()];
}

void time_pace_notes(content::Route& route, content::Tyre tyre) {
  const content::SpeedProfile profile(route, content::classic_limits(tyre, 0_fx));
  for (content::PaceNote& note : route.notes) {
    content::PaceNote timed = note;
    time_call(timed, profile);
    note.due_m = timed.due_m;
  }
}

std::vector<content::PaceNote> generate_pace_notes(const content::RoadPlan& plan,
                                                   content::Tyre tyre) {
  const content::Route& route = plan.route;
  std::vector<Call> calls;
  call_bends(route, calls);
  call_crests(route, calls);
  call_surroundings(plan, calls);
  std::erase_if(calls, [&](const Call& call) {
    return call.note.at_m < 0_fx || call.note.at_m > route.length_m;
  });
  std::ranges::stable_sort(calls, {}, [](const Call& call) { return call.note.at_m; });

  const content::SpeedProfile profile(route, content::classic_limits(tyre, 0_fx));
  std::vector<content::PaceNote> notes;
  Fixed last_end_m;
  for (Call& call : calls) {
    call.note.lead = lead_for_gap(call.note.at_m - last_end_m);
    time_call(call.note, profile);
    last_end_m = std::max(last_end_m, call.end_m);
    notes.push_back(call.note);
  }

  return notes;
}

}  // namespace hairpin::procgen
