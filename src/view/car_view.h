#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cmath>

#include "content/car/damage.h"
#include "content/car/retirement.h"
#include "content/handling.h"
#include "content/stage/route.h"
#include "content/stage/surface.h"
#include "content/time_step.h"

namespace hairpin::view {

/// The limiter of every classic car.
inline constexpr float nominal_limiter_rpm = 6500;

struct WheelView {
  bool touching = false;
  content::Surface surface = content::Surface::gravel;
  float turned_rad = 0;  ///< The angle that it has rolled forwards, within one turn.
  float speed_m_per_s = 0;
  float slip_m_per_s = 0;
  float travel_m = 0;  ///< Suspension travel; compression is positive.
  // Only a simulation car that is being simulated has these. A replay's poses do not.
  float travel_m_per_s = 0;
  float load_kn = 0;
  float brake_celsius = 0;
  float wear = 0;  ///< From 0 for a new tyre to 1 for a bald one.
  bool punctured = false;
};

/// What can be seen and heard of one car. In its local space x is right, y is up and -z is ahead.
struct CarView {
  /// Only this fraction of the simulated lean is drawn, because all of it would bury the sills.
  static constexpr float drawn_lean_fraction = 0.6F;
  glm::vec3 position{};  ///< The centre of its bounding box.
  glm::quat orientation{1, 0, 0, 0};
  glm::vec3 half_size_m{};
  float body_lift_m = 0;  ///< How far monster wheels raise the body.
  bool shiny = false;
  content::Handling handling = content::Handling::classic;
  content::Tyre tyre = content::Tyre::dry_gravel;
  glm::vec3 velocity{};
  float lean_pitch_rad = 0;         ///< The body's pitch on its springs; nose up is positive.
  float lean_roll_rad = 0;          ///< Roof to the left is positive.
  float wheel_angle_rad = 0;        ///< Left is positive.
  std::array<WheelView, 4> wheels;  ///< Front left, front right, rear left, rear right.
  bool tumbling = false;            ///< The car is rolling or flying out of control.
  float sun = 1;                    ///< The light on the ground under it, from 0 in shade to 1.

  float throttle = 0, brake = 0, handbrake = 0;
  float engine_load = 0;  ///< The throttle that is left after the limiter, shifts and misfires.
  float steering = 0;     ///< The fraction of full lock; left is positive.
  int gear = 0;           ///< -1 is reverse and 0 neutral.
  int top_gear = 0;
  float rpm = 0, idle_rpm = 0, max_rpm = 0, limiter_rpm = nominal_limiter_rpm;
  float speedometer_km_per_h = 0;
  // Only a simulation car that is being simulated has these. See `sim::VehicleOutput`.
  float clutch = 0, boost = 0, steering_torque_n_m = 0;

  float at_m = 0;      ///< The distance along the route.
  float progress = 0;  ///< The fraction of the race that it has driven.
  BoundedList<std::int32_t, content::max_splits> splits_cs;  ///< The clock at each timing line.
  bool finished = false;
  int penalty_cs = 0;       ///< The car's clock is this far ahead of the race's.
  int last_penalty_cs = 0;  ///< When its last recovery began, or 0 if none has.
  content::Retirement retired = content::Retirement::none;
  int end_cs = 0;  ///< The end of the step in which it finished or retired.
  bool wrong_way = false;
  float fade = 0;      ///< A recovery's fade, where 1 is black.
  int recoveries = 0;  ///< The car has teleported when this changes.
  content::Damage damage;

  [[nodiscard]] bool has_retired() const { return retired != content::Retirement::none; }
  /// Returns true until the car has finished or retired.
  [[nodiscard]] bool is_running() const { return !finished && !has_retired(); }
  /// Returns the car's time, with its penalties, when the race is at `time_cs`.
  [[nodiscard]] int clock_cs(int time_cs) const {
    return finished ? splits_cs.back() : (has_retired() ? end_cs : time_cs) + penalty_cs;
  }
  /// Returns where the rev counter's scale ends, which is a whole thousand.
  [[nodiscard]] float dial_top_rpm() const { return std::ceil(limiter_rpm / 1000 + 1) * 1000; }

  [[nodiscard]] glm::vec3 forward() const { return orientation * glm::vec3(0, 0, -1); }
  [[nodiscard]] glm::vec3 up() const { return orientation * glm::vec3(0, 1, 0); }
  /// Returns the body's orientation, including its lean.
  [[nodiscard]] glm::quat leaning() const {
    return orientation *
           glm::quat(glm::vec3(lean_pitch_rad, 0, lean_roll_rad) * drawn_lean_fraction);
  }
  [[nodiscard]] glm::vec3 to_world(glm::vec3 local) const { return position + orientation * local; }
};

inline constexpr float wheel_radius_m = 0.32F;

/// Returns the car at `fraction` of the way through a step.
[[nodiscard]] CarView interpolate(const CarView& before, const CarView& after, float fraction,
                                  content::TimeStep time_step);

}  // namespace hairpin::view
