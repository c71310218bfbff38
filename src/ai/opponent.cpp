#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "ai/driver.h"
#include "ai/path_follower.h"

namespace hairpin::ai {
namespace {

/// Each opponent's pace varies by this much, with its own phase, so that places change.
constexpr Fixed pace_variation = 0.05_fx;
constexpr int pace_period_steps = 43 * content::steps_per_second;

constexpr Fixed edge_margin_m = 1.5_fx;
constexpr Fixed passing_room_m = 2.6_fx;
constexpr Fixed same_line_m = 2_fx;
constexpr Fixed alongside_m = 5.5_fx;
constexpr Fixed following_gap_m = 6.5_fx;
constexpr Fixed awareness_range_m = 70_fx;
constexpr Fixed lane_change_m_per_s = 3_fx;
constexpr int lanes_each_side = 3;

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

class Opponent : public Driver {
 public:
  Opponent(const content::Stage& stage, const sim::RaceSetup& race, int car, Difficulty level)
      : route_(route_via_random_branches(stage.route, {mix_seed(race.seed, car, 1)})),
        racing_line_m_(stage.racing_line_m),
        follower_(route_, race, car, {}),
        car_(car),
        contact_(race.contact),
        aggressive_(race.cheats.has(content::Cheat::aggressive_rivals)),
        pace_(level.pace()),
        pace_phase_(Random{mix_seed(race.seed, car)}.fraction()) {}

  sim::Controls drive(const sim::State& state) override {
    const sim::CarState& car = state.cars[car_];
    const Neighbour own = in_road_coordinates(car, car);
    Neighbours others;
    for (const sim::CarState& other : state.cars) {
      if (contact_ && &other != &car &&
          distance(other.body.position, car.body.position) < awareness_range_m)
        others.push_back(in_road_coordinates(other, car));
    }
    // At the start and after a recovery, the lane begins where the car stands.
    if (state.step <= 0 || car.recovery.phase != sim::Recovery::Phase::none) right_m_ = own.right_m;
    right_m_ = approach(right_m_, best_lane_m(car, own, others),
                        content::in_one_step(lane_change_m_per_s));

    const Fixed variation =
        sin(Angle::from_turns(pace_phase_ + Fixed::ratio(state.step, pace_period_steps)));
    sim::Controls controls =
        follower_
            .command(Observation::of(car),
                     {right_m_, pace_ + variation * pace_variation, following_m_per_s(own, others)})
            .analogue();
    controls.recover = follower_.is_stuck(state, car);
    return controls;
  }

 private:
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

  [[nodiscard]] Fixed best_lane_m(const sim::CarState& car, const Neighbour& own,
                                  const Neighbours& others) const {
    const Fixed aim_m = car.progress.at_m + own.m_per_s / 2;
    const Fixed room_m = std::max(route_.sample(aim_m).width_m / 2 - edge_margin_m, 0_fx);
    const Fixed ideal_m = racing_line_m_.empty() ? 0_fx : racing_line_m_[route_.index_at(aim_m)];
    std::pair<Fixed, Fixed> best{Fixed::largest(), 0_fx};
    for (int lane = -lanes_each_side; lane <= lanes_each_side; ++lane) {
      const Fixed lane_m = room_m * lane / lanes_each_side;
      Fixed cost = abs(lane_m - ideal_m) * cost_off_line + abs(lane_m - right_m_) * cost_of_moving;
      for (const Neighbour& other : others) cost += traffic_cost(lane_m, own, other);
      best = std::min(best, {cost, lane_m});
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
  std::span<const Fixed> racing_line_m_;
  PathFollower follower_;
  int car_;
  bool contact_, aggressive_;
  Fixed pace_, pace_phase_;
  Fixed right_m_;
};

}  // namespace

std::unique_ptr<Driver> make_opponent(const content::Stage& stage, const sim::RaceSetup& race,
                                      int car, Difficulty level) {
  return std::make_unique<Opponent>(stage, race, car, level);
}

}  // namespace hairpin::ai
