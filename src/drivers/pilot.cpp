#include "drivers/pilot.h"

#include <algorithm>

#include "sim/vehicle/steering.h"

namespace hairpin {
namespace {

constexpr Fixed least_look_ahead_m = 5_fx;
constexpr Fixed look_ahead_s = 0.55_fx;
/// How much of a slide the front wheels are turned into.
constexpr Fixed counter_steer = 0.7_fx;

constexpr Fixed rad_per_yaw_error = 0.25_fx;
constexpr Fixed pedal_lead_s = 0.25_fx;
constexpr Fixed pedal_per_m_per_s = 0.5_fx;
/// Running wide by this angle halves the speed that the driver wants.
constexpr Fixed wide_rad = 0.9_fx;
constexpr int most_steps_without_headway = 5 * steps_per_second;

Fixed worst_wetness(const Conditions& conditions) {
  return std::max(conditions.wetness_at(0_fx), conditions.wetness_at(1_fx));
}

}  // namespace

Controls Intent::analogue() const {
  const auto level = [](Fixed share) {
    return static_cast<std::uint8_t>((std::max(share, 0_fx) * Controls::full).round());
  };
  return {.steer = coarse_steer(-steering), .throttle = level(pedal), .brake = level(-pedal)};
}

Sight Sight::of(const CarState& car) {
  return {flat(car.body.position),
          flat(car.body.velocity),
          heading_of(flat(car.body.orientation.axes().forward)),
          car.body.spin.y,
          car.vehicle.drift_rad,
          car.progress.at_m};
}

Sight Sight::after(Fixed seconds) const {
  const Angle turn = Angle::from_radians(yaw_rad_per_s * seconds);
  return {position + turned_left(velocity, turn / 2) * seconds,
          turned_left(velocity, turn),
          nose + turn,
          yaw_rad_per_s,
          drift_rad,
          at_m + length(velocity) * seconds};
}

Pilot::Pilot(const Route& route, const RaceSetup& race, int car, Commitment commitment)
    : route_(route),
      profile_(route, race.entries[car].setup.tyre, worst_wetness(race.conditions), commitment),
      wheelbase_m_(race.entries[car].spec.half_size_m.z * 2) {}

Intent Pilot::intend(const Sight& sight, const Line& line) const {
  constexpr Fixed rolling_m_per_s = 3_fx;
  const Fixed speed_m_per_s = length(sight.velocity);
  const Angle tyres = sight.nose - Angle::from_radians(sight.drift_rad);
  const Angle course = speed_m_per_s > rolling_m_per_s ? heading_of(sight.velocity) : tyres;

  // Pure pursuit: the arc from the car's course to a point on the road ahead.
  const Fixed ahead_m = least_look_ahead_m + speed_m_per_s * look_ahead_s;
  const RouteSample road = route_.sample(sight.at_m + ahead_m);
  const Vec2 aim = flat(road.position) + right_of(road.direction) * line.right_m - sight.position;
  const Fixed off_rad = limit((heading_of(aim) - course).radians(), 1.2_fx);
  const Fixed curvature = 2 * off_rad / std::max(length(aim), least_look_ahead_m);
  const Fixed yaw_error = curvature * speed_m_per_s - sight.yaw_rad_per_s;
  const Fixed wheels_rad = limit((course - tyres).radians(), 1_fx) * counter_steer +
                           curvature * wheelbase_m_ + yaw_error * rad_per_yaw_error;

  constexpr Fixed least_m_per_s = 7_fx;
  const Fixed planned_curvature = route_.curvature(sight.at_m + ahead_m / 2, ahead_m * 2);
  const Fixed wide = abs(off_rad - planned_curvature * ahead_m / 2) / wide_rad;
  const Fixed planned_m_per_s =
      profile_.m_per_s_at(sight.at_m + speed_m_per_s * pedal_lead_s) * line.pace;
  const Fixed wanted_m_per_s =
      std::min(std::max(planned_m_per_s / (1_fx + square(wide)), least_m_per_s), line.most_m_per_s);
  return {limit(wheels_rad / steering_lock(speed_m_per_s).radians(), 1_fx),
          limit((wanted_m_per_s - speed_m_per_s) * pedal_per_m_per_s + 0.3_fx, 1_fx)};
}

bool Pilot::is_stuck(const State& state, const CarState& car) {
  constexpr Fixed headway_m = 4_fx;
  const bool stuck = state.step - headway_step_ > most_steps_without_headway;
  if (stuck || car.recovery.phase != Recovery::Phase::none ||
      car.progress.at_m > headway_m_ + headway_m) {
    headway_m_ = car.progress.at_m;
    headway_step_ = std::max(state.step, 0);
  }
  return stuck;
}

}  // namespace hairpin
