#include "drivers/racer.h"

#include "drivers/pilot.h"

namespace hairpin {
namespace {

constexpr std::array racing_paces{0.72_fx, 0.83_fx, 0.95_fx};
/// Each driver's pace rises and falls by this much, at its own time, which is why places change.
constexpr Fixed form_swing = 0.05_fx;
constexpr int form_period_steps = 43 * steps_per_second;

constexpr Fixed edge_margin_m = 1.5_fx;
constexpr Fixed passing_room_m = 2.6_fx;
constexpr Fixed same_line_m = 2_fx;
constexpr Fixed alongside_m = 5.5_fx;
constexpr Fixed following_gap_m = 6.5_fx;
constexpr Fixed noticed_within_m = 70_fx;
constexpr Fixed lane_change_m_per_s = 3_fx;
constexpr int lanes_each_side = 3;

// What a lane costs, for each metre of the thing named. The cheapest is taken.
constexpr Fixed cost_off_line = 0.4_fx, cost_of_moving = 0.3_fx;
constexpr int cost_crowding_alongside = 8, cost_crowding_ahead = 3, cost_missing_victim = 4;
/// Of a lane on the far side of a car that is alongside.
constexpr Fixed crossing_cost = 20_fx;
/// A slower car is steered round this long before it would be reached.
constexpr int overtaking_notice_s = 3;

/// Another car, as seen from this one's place on the road.
struct Neighbour {
  Fixed ahead_m, right_m, m_per_s;
};
using Neighbours = BoundedList<Neighbour, max_cars>;

Route way_by_chance(const Route& route, Random random) {
  return route.by_way_of([&](const Route& branch) { return random.chance(branch.chance); });
}

class Racer : public Driver {
 public:
  Racer(const Stage& stage, const RaceSetup& race, int car, Difficulty level)
      : route_(way_by_chance(stage.route, {mix_seed(race.seed, car, 1)})),
        racing_line_m_(stage.racing_line_m),
        pilot_(route_, race, car, {}),
        car_(car),
        contact_(race.contact),
        aggressive_(race.cheats.has(Cheat::aggressive_rivals)),
        pace_(racing_paces[index_of(level)]),
        form_phase_(Random{mix_seed(race.seed, car)}.share()) {}

  Controls drive(const State& state) override {
    const CarState& car = state.cars[car_];
    const Neighbour own = seen(car, car);
    Neighbours others;
    for (const CarState& other : state.cars) {
      if (contact_ && &other != &car &&
          distance(other.body.position, car.body.position) < noticed_within_m)
        others.push_back(seen(other, car));
    }
    // Off the line, and after a recovery, it goes on from where it stands.
    if (state.step <= 0 || car.recovery.phase != Recovery::Phase::none) right_m_ = own.right_m;
    right_m_ = approach(right_m_, best_lane_m(car, own, others), in_one_step(lane_change_m_per_s));

    const Fixed form =
        sin(Angle::from_turns(form_phase_ + Fixed::ratio(state.step, form_period_steps)));
    Controls controls = pilot_
                            .intend(Sight::of(car), {right_m_, pace_ + form * form_swing,
                                                     clear_m_per_s(own, others)})
                            .analogue();
    controls.recover = pilot_.is_stuck(state, car);
    return controls;
  }

 private:
  [[nodiscard]] Neighbour seen(const CarState& car, const CarState& from) const {
    const RouteSample road = route_.sample(car.progress.at_m);
    const Fixed half_lap_m = route_.length_m / 2;
    const Fixed ahead_m = car.progress.at_m - from.progress.at_m;
    return {route_.loop ? route_.wrapped(ahead_m + half_lap_m) - half_lap_m : ahead_m,
            dot(flat(car.body.position - road.position), right_of(road.direction)),
            dot(flat(car.body.velocity), road.direction)};
  }

  /// What `other` adds to the cost of driving at `lane_m`.
  [[nodiscard]] Fixed hindrance(Fixed lane_m, const Neighbour& own, const Neighbour& other) const {
    const Fixed apart_m = abs(lane_m - other.right_m);
    if (abs(other.ahead_m) < alongside_m) {
      if (aggressive_) return apart_m * cost_missing_victim;
      const bool crosses = sign(lane_m - other.right_m) != sign(own.right_m - other.right_m);
      return (crosses ? crossing_cost : 0_fx) +
             std::max(passing_room_m - apart_m, 0_fx) * cost_crowding_alongside;
    }
    const Fixed reach_m =
        following_gap_m * 2 + std::max(own.m_per_s - other.m_per_s, 0_fx) * overtaking_notice_s;
    if (other.ahead_m < 0_fx || other.ahead_m > reach_m) return 0_fx;
    return std::max(passing_room_m - apart_m, 0_fx) * cost_crowding_ahead;
  }

  [[nodiscard]] Fixed best_lane_m(const CarState& car, const Neighbour& own,
                                  const Neighbours& others) const {
    const Fixed aim_m = car.progress.at_m + own.m_per_s / 2;
    const Fixed room_m = std::max(route_.sample(aim_m).width_m / 2 - edge_margin_m, 0_fx);
    const Fixed ideal_m = racing_line_m_.empty() ? 0_fx : racing_line_m_[route_.index_at(aim_m)];
    std::pair<Fixed, Fixed> best{Fixed::largest(), 0_fx};
    for (int lane = -lanes_each_side; lane <= lanes_each_side; ++lane) {
      const Fixed lane_m = room_m * lane / lanes_each_side;
      Fixed cost = abs(lane_m - ideal_m) * cost_off_line + abs(lane_m - right_m_) * cost_of_moving;
      for (const Neighbour& other : others) cost += hindrance(lane_m, own, other);
      best = std::min(best, {cost, lane_m});
    }
    return best.second;
  }

  /// The fastest that leaves a gap to each car in its way. It never stops, so it nudges a stopped
  /// car rather than wait behind it.
  [[nodiscard]] static Fixed clear_m_per_s(const Neighbour& own, const Neighbours& others) {
    constexpr Fixed crawl_m_per_s = 6_fx;
    Fixed most_m_per_s = Line().most_m_per_s;
    for (const Neighbour& other : others) {
      if (other.ahead_m > alongside_m / 2 && abs(other.right_m - own.right_m) < same_line_m)
        most_m_per_s = std::min(most_m_per_s, other.m_per_s + (other.ahead_m - following_gap_m));
    }
    return std::max(most_m_per_s, crawl_m_per_s);
  }

  Route route_;
  std::span<const Fixed> racing_line_m_;
  Pilot pilot_;
  int car_;
  bool contact_, aggressive_;
  Fixed pace_, form_phase_;
  Fixed right_m_;
};

}  // namespace

std::unique_ptr<Driver> make_racer(const Stage& stage, const RaceSetup& race, int car,
                                   Difficulty level) {
  return std::make_unique<Racer>(stage, race, car, level);
}

}  // namespace hairpin
