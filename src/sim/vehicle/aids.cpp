#include "sim/vehicle/aids.h"

// None of this is physics. It is what makes the nose answer at once, the car look sideways while
// its tyres still track, and a slide end without a weave.

namespace hairpin {
namespace {

constexpr Fixed nose_push_per_s = 7_fx / 25;
constexpr Fixed handbrake_nose_push = 3_fx;
constexpr Fixed direct_turn_rad_per_s = (17_deg).radians();
constexpr Fixed full_direct_turn_m_per_s = 8_fx;
constexpr Fixed yaw_kept_each_step = 0.968_fx;
constexpr Fixed ignored_yaw_rad_per_s = (21_deg).radians();

// The tyres' heading closes a gap of g radians at g * (linear + quadratic * g) a second at full
// throttle, which makes the gap 13 degrees at 45 degrees a second. Off the throttle it is 20.
constexpr Fixed drift_closing_linear = 1.5_fx;
constexpr Fixed drift_closing_quadratic = 8.65_fx;
constexpr Fixed coasting_drift_closing = 0.47_fx;
constexpr Fixed widest_drift_rad = (45_deg).radians();

Fixed drift_closing(Fixed throttle) { return lerp(coasting_drift_closing, 1_fx, throttle); }

}  // namespace

Vec2 nose_push(const VehicleState& vehicle, Controls controls, Fixed forward_m_per_s) {
  if (!controls.steer_is_key) return {};
  const Fixed left_m_per_s2 = nose_push_per_s * forward_m_per_s * vehicle.steering *
                              lerp(1_fx, handbrake_nose_push, vehicle.handbrake);
  return {-in_one_step(left_m_per_s2), 0_fx};
}

Fixed turn_body(VehicleState& vehicle, Motion& motion) {
  motion.yaw_rad_per_s *= yaw_kept_each_step;
  const bool leftover =
      vehicle.steering == 0_fx && abs(motion.yaw_rad_per_s) < ignored_yaw_rad_per_s;
  const Fixed rolling = limit(motion.forward_m_per_s() / full_direct_turn_m_per_s, 1_fx);
  const Fixed direct_rad_per_s = direct_turn_rad_per_s * vehicle.steering * rolling;
  const Fixed turn_rad = leftover ? 0_fx : in_one_step(motion.yaw_rad_per_s + direct_rad_per_s);

  const Fixed gap_rad = limit(vehicle.drift_rad + turn_rad, widest_drift_rad);
  const Fixed closing_per_s = (drift_closing_linear + drift_closing_quadratic * abs(gap_rad)) *
                              drift_closing(vehicle.throttle);
  vehicle.drift_rad = gap_rad - in_one_step(gap_rad * closing_per_s);
  return turn_rad;
}

}  // namespace hairpin
