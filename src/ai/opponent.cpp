#include <algorithm>
#include <memory>
#include <utility>

#include "ai/deciding_driver.h"
#include "ai/mistakes.h"
#include "ai/path_follower.h"
#include "ai/rejoining.h"

namespace hairpin::ai {
namespace {

/// Each opponent's pace varies by this much, with its own phase, so that places change.
constexpr Fixed pace_variation = 0.07_fx;
constexpr Fixed opponent_mistakes_per_km = 0.35_fx;
constexpr int pace_period_decisions = 43 * decisions_per_second;

constexpr Fixed passing_room_m = 2.6_fx;
constexpr Fixed same_line_m = 2_fx;
constexpr Fixed alongside_m = 5.5_fx;
constexpr Fixed following_gap_m = 6.5_fx;
constexpr Fixed awareness_range_m = 70_fx;
constexpr Fixed lane_change_m_per_s = 3_fx;
/// Lanes run beside the racing line, this far apart.
constexpr Fixed lane_spacing_m = 0.9_fx;
constexpr int lanes_each_side = 7;
/// A lane is judged by where it will be this soon.
constexpr Fixed lane_preview_s = 0.3_fx;

// Lane selection takes the lane of the lowest cost. These weights are per metre.
constexpr Fixed cost_off_line = 0.4_fx, cost_of_moving = 0.3_fx;
constexpr int cost_crowding_alongside = 8, cost_crowding_ahead = 3, cost_missing_target = 4;
/// This is the cost of a lane on the far side of a car that is alongside.
constexpr Fixed crossing_cost = 20_fx;
/// An opponent starts to steer round a slower car this long before it would reach it.
constexpr int overtaking_notice_s = 3;

/// A car's position and speed in road coordinates, relative to the opponent along the road.
struct Neighbour {
  Fixed ahead_m, right_m, m_per_s;
};
using Neighbours = BoundedList<Neighbour, sim::max_cars>;

content::Route route_via_random_branches(const content::Route& route, Random random) {
  return route.via_branches(
      [&](const content::Route& branch) { return random.chance(branch.chance); });
}

class Opponent : public DecidingDriver {
 public:
  Opponent(const content::Stage& stage, const sim::RaceSetup& race, int car, Difficulty level)
      : DecidingDriver(race),
        route_(route_via_random_branches(stage.route, {mix_seed(race.seed, car, 1)})),
        follower_(std::make_shared<RacingLine>(stage, route_), race, car,
                  DriverTuning::quick(race.handling())),
        mistakes_(
            follower_,
            {.mistakes_per_km = opponent_mistakes_per_km, .seed = mix_seed(race.seed, car, 2)},
            race.laps),
        car_(car),
        contact_(race.contact),
        aggressive_(race.cheats.has(content::Cheat::aggressive_rivals)),
        pace_(level.pace()),
        pace_phase_(Random{mix_seed(race.seed, car)}.fraction()) {}

 private:
  sim::Controls decide(const sim::State& state) override {
    const sim::CarState& car = state.cars[car_];
    const Neighbour own = in_road_coordinates(car, car);
    Neighbours others;
    for (const sim::CarState& other : state.cars) {
      if (contact_ && &other != &car &&
          distance(other.body.position, car.body.position) < awareness_range_m)
        others.push_back(in_road_coordinates(other, car));
    }
    // At the start and after a recovery, the lane begins where the car stands.
    const RacingLine& line = follower_.line();
    const RacingLine::Place place = line.place_at(car.progress.at_m);
    if (state.step <= 0 || car.recovery.phase != sim::Recovery::Phase::none)
      aside_m_ = own.right_m - line.right_m_at(place);
    aside_m_ = approach(aside_m_, best_lane_m(place, own, others),
                        lane_change_m_per_s / decisions_per_second);

    const Fixed variation =
        sin(Angle::from_turns(pace_phase_ + Fixed::ratio(++decisions_, pace_period_decisions)));
    const Observation seen = Observation::of(car);
    const DriveCommand command =
        mistakes_.command(follower_, seen,
                          {.pace = std::min(pace_ + variation * pace_variation, 1_fx),
                           .aside_m = aside_m_,
                           .max_m_per_s = following_m_per_s(own, others)});
    sim::Controls controls =
        rejoining_.command(line, seen, state, car_).value_or(command).analogue();
    controls.recover = rejoining_.needs_recovery();
    return controls;
  }

  [[nodiscard]] Neighbour in_road_coordinates(const sim::CarState& car,
                                              const sim::CarState& from) const {
    const content::RouteSample road = route_.sample(car.progress.at_m);
    const Fixed half_lap_m = route_.length_m / 2;
    const Fixed ahead_m = car.progress.at_m - from.progress.at_m;
    return {route_.loop ? route_.wrapped(ahead_m + half_lap_m) - half_lap_m : ahead_m,
            dot(flat(car.body.position - road.position), right_of(road.direction)),
            dot(flat(car.body.velocity), road.direction)};
  }

  /// Returns what `other` adds to the cost of driving at `lane_m`.
  [[nodiscard]] Fixed traffic_cost(Fixed lane_m, const Neighbour& own,
                                   const Neighbour& other) const {
    const Fixed apart_m = abs(lane_m - other.right_m);
    if (abs(other.ahead_m) < alongside_m) {
      if (aggressive_) return apart_m * cost_missing_target;
      const bool crosses = sign(lane_m - other.right_m) != sign(own.right_m - other.right_m);
      return (crosses ? crossing_cost : 0_fx) +
             std::max(passing_room_m - apart_m, 0_fx) * cost_crowding_alongside;
    }
    const Fixed range_m =
        following_gap_m * 2 + std::max(own.m_per_s - other.m_per_s, 0_fx) * overtaking_notice_s;
    if (other.ahead_m < 0_fx || other.ahead_m > range_m) return 0_fx;
    return std::max(passing_room_m - apart_m, 0_fx) * cost_crowding_ahead;
  }

  [[nodiscard]] Fixed best_lane_m(RacingLine::Place place, const Neighbour& own,
                                  const Neighbours& others) const {
    const RacingLine& line = follower_.line();
    const int index = line.advanced(place, own.m_per_s * lane_preview_s).index;
    const CrossSection& section = line.corridor()[index];
    std::pair<Fixed, Fixed> best{Fixed::largest(), 0_fx};
    for (int lane = -lanes_each_side; lane <= lanes_each_side; ++lane) {
      const Fixed aside_m = lane_spacing_m * lane;
      const Fixed right_m = std::clamp(line[index].right_m + aside_m, section.min_m, section.max_m);
      Fixed cost = abs(aside_m) * cost_off_line + abs(aside_m - aside_m_) * cost_of_moving;
      for (const Neighbour& other : others) cost += traffic_cost(right_m, own, other);
      best = std::min(best, {cost, aside_m});
    }
    return best.second;
  }

  /// Returns the highest speed that keeps a gap to each car in the way. It is never 0, so an
  /// opponent nudges a stopped car and does not wait behind it.
  [[nodiscard]] static Fixed following_m_per_s(const Neighbour& own, const Neighbours& others) {
    constexpr Fixed crawl_m_per_s = 6_fx;
    Fixed max_m_per_s = PathTarget().max_m_per_s;
    for (const Neighbour& other : others) {
      if (other.ahead_m > alongside_m / 2 && abs(other.right_m - own.right_m) < same_line_m)
        max_m_per_s = std::min(max_m_per_s, other.m_per_s + (other.ahead_m - following_gap_m));
    }
    return std::max(max_m_per_s, crawl_m_per_s);
  }

  content::Route route_;
  PathFollower follower_;
  Mistakes mistakes_;
  Rejoining rejoining_;
  int car_;
  int decisions_ = 0;
  bool contact_, aggressive_;
  Fixed pace_, pace_phase_;
  Fixed aside_m_;  ///< The lane, as its distance to the right of the racing line.
};

}  // namespace

std::unique_ptr<Driver> make_opponent(const content::Stage& stage, const sim::RaceSetup& race,
                                      int car, Difficulty level) {
  return std::make_unique<Opponent>(stage, race, car, level);
}

}  // namespace hairpin::ai
