#include "sim/race/progress.h"

#include <algorithm>
#include <utility>

#include "sim/car_step.h"
#include "sim/race/gates.h"

namespace hairpin::sim {
namespace {

/// The car's projection on the route may move this far in a step. A hairpin's other leg is further
/// along than this, so crossing to it gains nothing.
constexpr Fixed search_range_m = 6_fx;
constexpr Fixed wrong_way_m = 10_fx;
constexpr Fixed wrong_way_facing = -0.5_fx;
constexpr Fixed right_way_facing = 0.2_fx;

/// How far a car may stray before it has cut the course.
struct CourseLimits {
  Fixed verge_m;     ///< Within this distance of the road's edge a car is still on the course.
  Fixed shortcut_m;  ///< A shortcut beyond the verge may save at most this distance.
};

/// A route with a wide run-off is one whose edges are only estimated, so it is judged leniently.
CourseLimits course_limits(const content::Route& route) {
  return {std::min(route.run_off_m * 0.15_fx, 6_fx), std::min(route.run_off_m / 2, 20_fx)};
}

/// Returns when the car, which was at `before_m` a step ago, crossed `line_m`. It interpolates
/// between the two steps.
int crossing_cs(const CarStep& step, Fixed before_m, Fixed line_m) {
  const int now_cs = step.state.time_cs();
  if (before_m >= line_m) return now_cs;
  const Fixed at_m = step.car.progress.at_m;
  return now_cs - ((at_m - line_m) / (at_m - before_m) * step.time_step().cs).round();
}

void add_split(const CarStep& step, int time_cs, int splits_in_race) {
  Progress& progress = step.car.progress;
  const int number = static_cast<int>(progress.splits_cs.size());
  progress.splits_cs.push_back(time_cs + progress.penalty_cs);
  progress.finished = number + 1 == splits_in_race;
  if (progress.finished) progress.end_cs = step.state.time_cs();
  step.report(progress.finished ? content::Event::Kind::finish : content::Event::Kind::split)
      .index = number;
}

void record_gate(const CarStep& step) {
  if (step.car.progress.finished || step.state.step <= 0) return;
  if (const std::optional<int> time_cs = judge_next_gate(step))
    add_split(step, *time_cs, static_cast<int>(step.stage.gates.size()));
}

/// Records the timing lines that the car has passed. They are measured from the car's own start
/// line, and each lap has all of them.
void record_splits(const CarStep& step, Fixed before_m) {
  const content::Route& route = step.stage.route;
  Progress& progress = step.car.progress;
  const int per_lap = static_cast<int>(route.splits_m.size());
  const int laps = route.loop ? step.race.laps : 1;
  // On a very short road the front of the grid is past the first line.
  while (!progress.finished && step.state.step >= 0) {
    const int next = static_cast<int>(progress.splits_cs.size());
    const Fixed split_m = route.length_m * (next / per_lap) + route.splits_m[next % per_lap];
    if (progress.at_m < progress.line_m + split_m) return;
    add_split(step, crossing_cs(step, before_m, progress.line_m + split_m), per_lap * laps);
  }
}

void detect_wrong_way(const CarStep& step) {
  Progress& progress = step.car.progress;
  const bool fell_back = progress.best_m - progress.at_m > wrong_way_m;
  if (!fell_back && !progress.wrong_way) return;
  const Fixed facing =
      dot(flat(step.car.body.orientation.axes().forward),
          step.stage.route.sample_near(flat(step.car.body.position), progress.at_m).direction);
  progress.wrong_way =
      !progress.finished && facing < (progress.wrong_way ? right_way_facing : wrong_way_facing);
}

}  // namespace

Fixed race_length_m(const content::Route& route, const RaceSetup& race) {
  return route.length_m * (route.loop ? race.laps : 1);
}

Fixed fraction_driven(const content::Route& route, const RaceSetup& race,
                      const Progress& progress) {
  return ramp(0_fx, race_length_m(route, race), progress.at_m - progress.line_m);
}

content::RoutePosition follow_route(const content::Route& route, Vec2 position, Fixed last_at_m) {
  return route.follow(position, last_at_m, search_range_m);
}

Fixed beyond_edge_m(const content::Route& route, Vec2 position, content::RoutePosition place) {
  const Fixed width_m = route.road_near(position, place.at_m).width_at(route.wrapped(place.at_m));
  return abs(place.right_m) - width_m / 2;
}

void update_progress(const CarStep& step) {
  if (step.car.progress.has_retired() || step.car.recovery.phase == Recovery::Phase::fading_out)
    return;
  const content::Route& route = step.stage.route;
  Progress& progress = step.car.progress;
  const Vec2 position = flat(step.car.body.position);
  const content::RoutePosition place = follow_route(route, position, progress.at_m);
  const Fixed before_m = std::exchange(progress.at_m, place.at_m);
  // A car that drives a loop backwards never falls more than a lap behind.
  if (route.loop && place.at_m < progress.line_m - route.length_m) {
    progress.on_road_m = progress.at_m = place.at_m + route.length_m;
    return;
  }

  const Fixed from_edge_m = beyond_edge_m(route, position, place);
  const CourseLimits limits = course_limits(route);
  const bool on_road = from_edge_m < limits.verge_m;
  if (!on_road)
    progress.off_road_m =
        std::min(progress.off_road_m + distance(position, flat(step.before.position)),
                 content::Route::max_length_m);
  // A short branch of the route is a legal shortcut, and so is any way between two gates.
  const bool has_cut = place.at_m - progress.on_road_m > progress.off_road_m + limits.shortcut_m &&
                       !route.has_branch_at(progress.on_road_m) && step.stage.gates.empty();
  if (from_edge_m > route.run_off_m || has_cut) {
    step.car.recovery.schedule();
    return;
  }
  if (on_road) {
    progress.on_road_m = place.at_m;
    progress.off_road_m = 0_fx;
  }
  progress.best_m = std::max(progress.best_m, place.at_m);
  step.stage.gates.empty() ? record_splits(step, before_m) : record_gate(step);
  detect_wrong_way(step);
}

void retire(const CarStep& step, content::Retirement cause) {
  Progress& progress = step.car.progress;
  if (!progress.is_running()) return;
  progress.retired = cause;
  progress.end_cs = step.state.time_cs();
  progress.wrong_way = false;
  step.report(content::Event::Kind::retired).index = static_cast<int>(cause);
}

void apply_pursuit_rule(const CarStep& first, const CarStep& second) {
  constexpr int penalty_cs = 180 * content::cs_per_s;
  const content::Route& route = first.stage.route;
  const auto driven_m = [](const CarStep& step) {
    return step.car.progress.at_m - step.car.progress.line_m;
  };
  const Fixed lead_m = driven_m(first) - driven_m(second);
  // Contact across the barrier between the two lanes is not a catch.
  if (first.car.progress.finished || second.car.progress.finished ||
      abs(lead_m) < route.length_m / 4)
    return;
  const CarStep& caught = lead_m > 0_fx ? second : first;
  Progress& progress = caught.car.progress;
  while (progress.splits_cs.size() < route.splits_m.size() * caught.race.laps)
    progress.splits_cs.push_back(caught.state.time_cs() + progress.penalty_cs + penalty_cs);
  progress.finished = true;
  progress.end_cs = caught.state.time_cs();
  caught.report(content::Event::Kind::finish).index =
      static_cast<int>(progress.splits_cs.size()) - 1;
}

void set_progress(Progress& progress, Fixed at_m) {
  progress.at_m = progress.best_m = progress.on_road_m = at_m;
  progress.off_road_m = 0_fx;
  progress.wrong_way = false;
}

}  // namespace hairpin::sim
