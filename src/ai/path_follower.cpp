#include "ai/path_follower.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "ai/deciding_driver.h"

// The steering is a cascade. The line's curvature and the errors from it give a rate of turn. That
// and the rear axle's slide give a yaw rate. The front wheels then point along their own direction
// of travel, plus the slip that corrects the yaw rate, so opposite lock needs no rule of its own.

namespace hairpin::ai {
namespace {

constexpr Fixed min_steering_m_per_s = 5_fx;

constexpr Fixed wrecked_slowing = 0.2_fx;
constexpr Fixed crawl_m_per_s = 5_fx;

}  // namespace

sim::Controls DriveCommand::analogue() const {
  const auto level = [](Fixed fraction) {
    return static_cast<std::uint8_t>((std::max(fraction, 0_fx) * sim::Controls::full).round());
  };
  return {.steer = sim::coarse_steer(-steering),
          .throttle = level(pedal),
          .brake = level(-pedal),
          .handbrake = sim::Controls::full_if(handbrake)};
}

/// How the car is doing against the path that it should follow. Left is positive.
struct PathFollower::Tracking {
  RacingLine::Place place;
  content::SurfaceLimits grip;
  Fixed m_per_s;         ///< The car's speed, or `min_steering_m_per_s` if that is higher.
  Fixed right_m;         ///< The car's distance to the right of the path.
  Fixed course_rad;      ///< The path's heading, relative to the car's course.
  Fixed curvature;       ///< The path's curvature, a little way ahead.
  Fixed slip_rad;        ///< The tyres' heading, relative to the car's course.
  Fixed slide_m_per_s;   ///< The rear axle's sideways speed, outwards of a left turn.
  Fixed turn_rad_per_s;  ///< The rate of turn that is wanted of the car's course.
  Fixed slip_m_per_s;    ///< The sideways speed at which the tyres give the force for this turn.
  Fixed slide_error_m_per_s;  ///< How much more slide is wanted.
  Fixed grip_demand;          ///< The fraction of the lateral grip that this turn needs.
};

PathFollower::PathFollower(std::shared_ptr<const RacingLine> line, const sim::RaceSetup& race,
                           int car, const DriverTuning& tuning)
    : line_(std::move(line)), tuning_(tuning), plan_(*line_, race, car, tuning) {}

DriveCommand PathFollower::command(const Observation& car, const PathTarget& target) {
  const Tracking tracking = track(car, target);
  const Fixed yaw_error = wanted_yaw_rad_per_s(car, tracking) - car.yaw_rad_per_s;
  last_tyre_heading_ = car.tyre_heading;
  const int turn = sign(tracking.curvature);
  return {.steering = steering(car, tracking, yaw_error),
          .pedal = pedal(car, tracking, wanted_m_per_s2(car, tracking, target)),
          .handbrake = abs(tracking.curvature) * tuning_.handbrake_radius_m > 1_fx &&
                       yaw_error * turn > tuning_.handbrake_yaw_rad_per_s &&
                       tracking.slide_m_per_s * turn < tuning_.handbrake_slide_m_per_s &&
                       tracking.m_per_s > crawl_m_per_s * 2};
}

Fixed PathFollower::aside_m_at(RacingLine::Place place, const PathTarget& target) const {
  if (!target.within_corridor) return target.aside_m;
  const auto at = [&](int index) {
    const CrossSection& section = line_->corridor()[index];
    const Fixed line_m = (*line_)[index].right_m;
    return std::clamp(target.aside_m, section.min_m - line_m, section.max_m - line_m);
  };
  return lerp(at(place.index), at(place.index + 1), place.fraction);
}

/// A flick turns the car away from a tight bend just before it, so that its tail swings further
/// when it turns in. It helps only on a loose surface.
Fixed PathFollower::flick_curvature(RacingLine::Place place, Fixed m_per_s) const {
  constexpr Fixed lead_s = 0.9_fx, tight = 1_fx / 30, loose_peak_slip = 0.2_fx;
  if (tuning_.flick == 0_fx || plan_[place.index].grip.peak_slip < loose_peak_slip) return 0_fx;
  const Fixed here = line_->curvature_at(place);
  const Fixed ahead = line_->curvature_at(line_->advanced(place, m_per_s * lead_s));
  const Fixed at_limit = plan_[place.index].grip.cornering_m_per_s2 / square(m_per_s);
  return -at_limit * tuning_.flick * sign(ahead) * ramp(tight, tight * 2, abs(ahead)) *
         (1_fx - ramp(0_fx, at_limit, abs(here)));
}

PathFollower::Tracking PathFollower::track(const Observation& car, const PathTarget& target) const {
  const auto [place, right_m] = line_->project(car.position, car.at_m);
  const Fixed m_per_s = std::max(length(car.velocity), min_steering_m_per_s);
  const Angle course = car.course();
  const RacingLine::Place preview =
      line_->advanced(place, tuning_.preview_m + m_per_s * tuning_.preview_s);
  Tracking tracking{.place = place,
                    .grip = plan_[place.index].grip,
                    .m_per_s = m_per_s,
                    .right_m = right_m,
                    .course_rad = (line_->heading_at(place) - course).radians(),
                    .curvature = line_->curvature_at(preview) + flick_curvature(preview, m_per_s),
                    .slip_rad = (car.tyre_heading - course).radians()};
  if (target.aside_m != 0_fx) {
    // The corridor squeezes a path beside the line, and so changes its heading and curvature.
    constexpr Fixed span_m = 12_fx;
    const auto aside_m = [&](RacingLine::Place from, Fixed ahead_m) {
      return aside_m_at(line_->advanced(from, ahead_m), target);
    };
    tracking.right_m -= aside_m_at(place, target);
    tracking.course_rad -= (aside_m(place, span_m / 2) - aside_m(place, -span_m / 2)) / span_m;
    tracking.curvature -=
        (aside_m(preview, span_m) + aside_m(preview, -span_m) - aside_m_at(preview, target) * 2) /
        square(span_m);
  }
  tracking.slide_m_per_s =
      m_per_s * limit(tracking.slip_rad, 1_fx) + car.yaw_rad_per_s * plan_.limits().wheelbase_m / 2;
  const Fixed closing_rad = limit(limit(tracking.right_m, 50_fx) * tuning_.closing_per_s /
                                      std::max(m_per_s, tuning_.gentle_closing_m_per_s),
                                  tuning_.max_closing_rad);
  const Fixed max_rad_per_s = tracking.grip.cornering_m_per_s2 / m_per_s;
  tracking.turn_rad_per_s = limit(
      tracking.curvature * m_per_s + (tracking.course_rad + closing_rad) * tuning_.course_per_s,
      std::min(max_rad_per_s * tuning_.max_grip_demand, 3_fx));
  tracking.grip_demand = tracking.turn_rad_per_s / max_rad_per_s;
  tracking.slip_m_per_s =
      plan_.limits().cornering_compliance_s * (tracking.turn_rad_per_s * m_per_s) +
      tracking.grip.peak_slip * m_per_s * tracking.grip_demand *
          lerp(0.4_fx, 1_fx, std::min(abs(tracking.grip_demand), 1_fx));
  tracking.slide_error_m_per_s = tuning_.slide * tracking.slip_m_per_s +
                                 tuning_.slide_m_per_s * tracking.grip_demand -
                                 tracking.slide_m_per_s;
  return tracking;
}

Fixed PathFollower::wanted_yaw_rad_per_s(const Observation& car, const Tracking& tracking) const {
  const Fixed slide_error_rad = tracking.slide_error_m_per_s / tracking.m_per_s;
  const Fixed wanted_rad_per_s = tracking.turn_rad_per_s + slide_error_rad * tuning_.slide_per_s;
  // The limit hides the jump in the heading after a recovery.
  const Fixed actual_rad_per_s =
      limit((car.tyre_heading - last_tyre_heading_).radians() * decisions_per_second, 4_fx);
  const Fixed lead =
      tuning_.yaw_lead * tuning_.half_lead_rad / (tuning_.half_lead_rad + abs(car.drift_rad));
  return wanted_rad_per_s + (wanted_rad_per_s - actual_rad_per_s) * lead;
}

Fixed PathFollower::steering(const Observation& car, const Tracking& tracking,
                             Fixed yaw_error) const {
  const content::VehicleLimits& limits = plan_.limits();
  const Fixed peak_m_per_s = tracking.grip.peak_slip * tracking.m_per_s;
  const Fixed slip_m_per_s =
      limit(tuning_.front_slip * tracking.slip_m_per_s +
                (tuning_.slip_per_yaw_m + tuning_.peak_slips_per_yaw_s * peak_m_per_s) * yaw_error,
            tuning_.max_front_slip_m_per_s + tuning_.max_peak_slips * peak_m_per_s);
  const Fixed swing_m_per_s = car.yaw_rad_per_s * limits.wheelbase_m / 2;
  const Fixed travel_rad = swing_m_per_s / tracking.m_per_s - tracking.slip_rad;
  const Fixed wheels_rad = (swing_m_per_s + slip_m_per_s) / tracking.m_per_s - tracking.slip_rad;
  return limits.steering_for(wheels_rad, travel_rad, tracking.grip, length(car.velocity));
}

Fixed PathFollower::wanted_m_per_s2(const Observation& car, const Tracking& tracking,
                                    const PathTarget& target) const {
  const Fixed heading_right_m =
      limit(tracking.right_m +
                limit(tracking.course_rad, 1_fx) * tracking.m_per_s * tuning_.wide_preview_s,
            20_fx);
  const Fixed wide_m =
      heading_right_m * limit(tracking.grip_demand, 1_fx) - tuning_.wide_allowance_m;
  const Fixed caution = (1_fx - car.damage * wrecked_slowing) /
                        (1_fx + std::max(wide_m, 0_fx) * tuning_.slowing_per_m_wide);
  const auto planned_m_per_s = [&](RacingLine::Place place) {
    return std::min(std::max(plan_.m_per_s_at(place, target.pace) * caution, crawl_m_per_s),
                    target.max_m_per_s);
  };
  const Fixed now_m_per_s = planned_m_per_s(tracking.place);
  const Fixed soon_m_per_s =
      planned_m_per_s(line_->advanced(tracking.place, tracking.m_per_s * tuning_.pedal_lead_s));
  return (soon_m_per_s - now_m_per_s) / tuning_.pedal_lead_s +
         (now_m_per_s - length(car.velocity)) * tuning_.speed_error_per_s;
}

Fixed PathFollower::pedal(const Observation& car, const Tracking& tracking,
                          Fixed wanted_m_per_s2) const {
  const content::VehicleLimits& limits = plan_.limits();
  const Fixed extra_m_per_s2 = wanted_m_per_s2 + tuning_.engine_braking_m_per_s2 +
                               plan_.resistance_m_per_s2(tracking.place.index, tracking.m_per_s);
  const Fixed oversteer_m_per_s =
      std::max(-tracking.slide_error_m_per_s * sign(tracking.slide_m_per_s), 0_fx);
  const Fixed release = std::min(oversteer_m_per_s * tuning_.release_per_slide, 1_fx);
  // Driven front wheels pull the car straight, and the throttle moves its weight to the rear.
  const Fixed pull =
      ramp(0.5_fx, 1_fx, release) * tuning_.catching_throttle * (1_fx - limits.rear_drive_bias);
  if (extra_m_per_s2 < 0_fx) {
    if (pull > 0_fx) return std::min(pull, 1_fx);
    const Fixed locking =
        ramp(tuning_.max_lock_up_m_per_s / 2, tuning_.max_lock_up_m_per_s, car.lock_up_m_per_s);
    const Fixed brake =
        std::min(-extra_m_per_s2, tracking.grip.braking_m_per_s2 * tuning_.max_brake) /
        limits.brakes_m_per_s2 * (1_fx - locking / 2) * std::max(1_fx - release * 2, 0_fx);
    return -std::min(brake + std::max(brake - car.brake, 0_fx) * tuning_.brake_lead, 1_fx);
  }
  // A spinning tyre has little lateral grip, which matters most in a bend or a slide.
  const Fixed sideways = std::max(
      {std::min(abs(tracking.grip_demand), 1_fx),
       ramp(tuning_.max_slide_m_per_s / 2, tuning_.max_slide_m_per_s, abs(tracking.slide_m_per_s)),
       tuning_.straight_spin_caution});
  const Fixed spinning =
      ramp(tuning_.max_wheelspin_m_per_s / 3, tuning_.max_wheelspin_m_per_s,
           car.wheelspin_m_per_s * (1_fx + tuning_.rear_drive_caution * limits.rear_drive_bias));
  const Fixed thrust_m_per_s2 =
      limits.power_w_per_kg / tracking.m_per_s + tuning_.engine_braking_m_per_s2;
  return std::min(extra_m_per_s2 / thrust_m_per_s2,
                  std::max(1_fx - spinning * sideways - release * limits.rear_drive_bias, 0_fx));
}

}  // namespace hairpin::ai
