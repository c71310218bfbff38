#include "ai/path_follower.h"

#include <algorithm>

#include "sim/vehicle/handling_model.h"

namespace hairpin::ai {
namespace {

constexpr Fixed min_look_ahead_m = 5_fx;
constexpr Fixed look_ahead_s = 0.55_fx;
/// Counter-steering turns the front wheels by this fraction of the slip angle.
constexpr Fixed counter_steer = 0.7_fx;

constexpr Fixed rad_per_yaw_error = 0.25_fx;
constexpr Fixed pedal_lead_s = 0.25_fx;
constexpr Fixed pedal_per_m_per_s = 0.5_fx;
/// Running wide by this angle halves the target speed.
constexpr Fixed wide_rad = 0.9_fx;
constexpr int max_steps_without_progress = 5 * content::steps_per_second;

Fixed worst_wetness(const content::Conditions& conditions) {
  return std::max(conditions.wetness_at(0_fx), conditions.wetness_at(1_fx));
}

}  // namespace

sim::Controls DriveCommand::analogue() const {
  const auto level = [](Fixed fraction) {
    return static_cast<std::uint8_t>((std::max(fraction, 0_fx) * sim::Controls::full).round());
  };
  return {.steer = sim::coarse_steer(-steering), .throttle = level(pedal), .brake = level(-pedal)};
}

Observation Observation::of(const sim::CarState& car) {
  return {flat(car.body.position),
          flat(car.body.velocity),
          heading_of(flat(car.body.orientation.axes().forward)),
          car.body.spin.y,
          sim::vehicle_output(car).drift_rad,
          car.progress.at_m};
}

Observation Observation::extrapolated(Fixed seconds) const {
  const Angle turn = Angle::from_radians(yaw_rad_per_s * seconds);
  return {position + turned_left(velocity, turn / 2) * seconds,
          turned_left(velocity, turn),
          heading + turn,
          yaw_rad_per_s,
          drift_rad,
          at_m + length(velocity) * seconds};
}

PathFollower::PathFollower(const content::Route& route, const sim::RaceSetup& race, int car,
                           content::GripUsage usage)
    : route_(route),
      limits_(
          race.entries[car].spec.limits(race.entries[car].setup, worst_wetness(race.conditions))),
      profile_(route, limits_, usage) {}

DriveCommand PathFollower::command(const Observation& observation, const PathTarget& target) const {
  constexpr Fixed rolling_m_per_s = 3_fx;
  const Fixed speed_m_per_s = length(observation.velocity);
  const Angle tyre_heading = observation.heading - Angle::from_radians(observation.drift_rad);
  const Angle course =
      speed_m_per_s > rolling_m_per_s ? heading_of(observation.velocity) : tyre_heading;

  // Pure pursuit steers along the arc from the car's course to a point on the road ahead.
  const Fixed ahead_m = min_look_ahead_m + speed_m_per_s * look_ahead_s;
  const content::RouteSample road = route_.sample(observation.at_m + ahead_m);
  const Vec2 aim =
      flat(road.position) + right_of(road.direction) * target.right_m - observation.position;
  const Fixed bearing_error_rad = limit((heading_of(aim) - course).radians(), 1.2_fx);
  const Fixed curvature = 2 * bearing_error_rad / std::max(length(aim), min_look_ahead_m);
  const Fixed yaw_error = curvature * speed_m_per_s - observation.yaw_rad_per_s;
  const Fixed wheels_rad = limit((course - tyre_heading).radians(), 1_fx) * counter_steer +
                           curvature * limits_.wheelbase_m + yaw_error * rad_per_yaw_error;

  constexpr Fixed min_m_per_s = 7_fx;
  const Fixed planned_curvature = route_.curvature(observation.at_m + ahead_m / 2, ahead_m * 2);
  const Fixed wide = abs(bearing_error_rad - planned_curvature * ahead_m / 2) / wide_rad;
  const Fixed planned_m_per_s =
      profile_.m_per_s_at(observation.at_m + speed_m_per_s * pedal_lead_s) * target.pace;
  const Fixed target_m_per_s =
      std::min(std::max(planned_m_per_s / (1_fx + square(wide)), min_m_per_s), target.max_m_per_s);
  return {limit(wheels_rad / limits_.lock.at(speed_m_per_s).radians(), 1_fx),
          limit((target_m_per_s - speed_m_per_s) * pedal_per_m_per_s + 0.3_fx, 1_fx)};
}

bool PathFollower::is_stuck(const sim::State& state, const sim::CarState& car) {
  constexpr Fixed min_progress_m = 4_fx;
  const bool stuck = state.step - last_progress_step_ > max_steps_without_progress;
  if (stuck || car.recovery.phase != sim::Recovery::Phase::none ||
      car.progress.at_m > last_progress_m_ + min_progress_m) {
    last_progress_m_ = car.progress.at_m;
    last_progress_step_ = std::max(state.step, 0);
  }
  return stuck;
}

}  // namespace hairpin::ai
