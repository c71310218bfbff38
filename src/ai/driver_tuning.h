#pragma once

#include "content/handling.h"
#include "core/math/fixed.h"

namespace hairpin::ai {

/// The gains and margins with which a computer driver drives one handling model. They are in
/// assets/drivers.toml.
struct DriverTuning {
  // Steering, from the outermost controller inwards.
  /// The feed-forward reads the curvature this far ahead, because the car responds late.
  Fixed preview_s;
  Fixed preview_m;
  /// Before a tight bend, the car first turns this fraction of it the other way.
  Fixed flick;
  /// The speed towards the line, for each metre away from it.
  Fixed closing_per_s;
  /// Below this speed, the angle of closing stops growing.
  Fixed gentle_closing_m_per_s;
  Fixed max_closing_rad;
  /// The rate of turn, for each radian that the course is wrong.
  Fixed course_per_s;
  /// The rate of turn may ask for this multiple of the grip.
  Fixed max_grip_demand;
  /// The rear axle's slip, as a multiple of what the turn needs.
  Fixed slide;
  /// More of that slip, at the limit of grip.
  Fixed slide_m_per_s;
  /// The rate at which an error in the slide is corrected.
  Fixed slide_per_s;
  /// An error in the rate of the tyres' heading asks for this much more yaw.
  Fixed yaw_lead;
  /// That lead halves at this drift angle.
  Fixed half_lead_rad;
  /// The front axle's slip, in the same way as `slide`.
  Fixed front_slip;
  /// More of that slip, for each rad/s that the yaw rate is wrong.
  Fixed slip_per_yaw_m;
  /// The same, in multiples of the slip that grips best.
  Fixed peak_slips_per_yaw_s;
  Fixed max_front_slip_m_per_s;
  Fixed max_peak_slips;

  // The pedals.
  Fixed pedal_lead_s;
  Fixed speed_error_per_s;
  Fixed engine_braking_m_per_s2;
  /// The pedal goes down further until the brakes bite.
  Fixed brake_lead;
  /// The most braking to ask for, as a multiple of the grip.
  Fixed max_brake;
  Fixed max_lock_up_m_per_s;
  Fixed max_wheelspin_m_per_s;
  /// How much wheelspin matters on a straight, where 1 is as in a bend.
  Fixed straight_spin_caution;
  /// Wheelspin counts this much more with rear-wheel drive.
  Fixed rear_drive_caution;
  Fixed max_slide_m_per_s;
  /// The brakes, and a rear-drive car's throttle, ease off by this for each m/s too much slide.
  Fixed release_per_slide;
  Fixed catching_throttle;  ///< The throttle that replaces the brakes when the tail is far out.
  /// The driver slows down if the car is heading wide of the line.
  Fixed wide_preview_s;
  Fixed wide_allowance_m;
  Fixed slowing_per_m_wide;
  /// The handbrake helps in a bend this tight, while the yaw rate falls short.
  Fixed handbrake_radius_m;
  Fixed handbrake_yaw_rad_per_s;
  Fixed handbrake_slide_m_per_s;

  // The speed plan.
  /// The multiples of the car's limits that the plan uses.
  Fixed cornering_usage;
  Fixed braking_usage;
  /// A rear-drive car corners with this fraction of that.
  Fixed rear_drive_usage;
  /// Grip beyond this is harder to use.
  Fixed plain_grip_m_per_s2;
  Fixed high_grip_usage;
  /// The friction circle: cornering at the limit takes this fraction of the braking.
  Fixed braking_lost_in_bends;
  /// The yaw acceleration that the tyres can give, in rad/s² for each m/s² of grip.
  Fixed yaw_per_grip;
  /// The fraction of the grip to use where a bend turns straight into the opposite one.
  Fixed reversal_usage;
  /// With anything solid this near to the line, the plan uses less of the grip.
  Fixed tight_clearance_m;
  Fixed ample_clearance_m;
  Fixed tight_usage;
  /// In the air, the line may bend away from the car's flight by this much.
  Fixed max_flight_error_m;
  Fixed flight_droop_m;
  /// After a landing the car cannot steer or brake for this fraction of its time in the air.
  Fixed settling_per_flight;
  /// The keys driver keeps this much further from the edges than the others do.
  Fixed margin_m;

  // The keys driver's guess at what its keys have done since it last looked.
  Fixed expected_yaw_easing;
  Fixed expected_yaw_gain;
  Fixed expected_course_easing;
  Fixed throttle_key_from;
  Fixed brake_key_from;

  /// Returns the tuning for a driver who sees and steers without delay.
  [[nodiscard]] static const DriverTuning& quick(content::Handling handling);
  /// Returns the tuning for one who uses keys, and reacts as late as a person does.
  [[nodiscard]] static const DriverTuning& keys(content::Handling handling);
};

}  // namespace hairpin::ai
