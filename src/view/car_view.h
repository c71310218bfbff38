#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <array>

#include "content/car/damage.h"
#include "content/car/retirement.h"
#include "content/stage/route.h"
#include "content/stage/surface.h"

namespace hairpin::view {

struct WheelView {
  bool touching = false;
  content::Surface surface = content::Surface::gravel;
  float turned_rad = 0;  ///< The angle that it has rolled forwards, within one turn.
  float speed_m_per_s = 0;
  float slip_m_per_s = 0;
  float travel_m = 0;  ///< Suspension travel; compression is positive.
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
  float rpm = 0, idle_rpm = 0, max_rpm = 0;
  float speedometer_km_per_h = 0;

  float at_m = 0;      ///< The distance along the route.
  float progress = 0;  ///< The fraction of the race that it has driven.
  BoundedList<std::int32_t, content::max_splits> split_steps;  ///< The clock at each timing line.
  bool finished = false;
  int penalty_steps = 0;      ///< The car's clock is this far ahead of the race's step.
  int last_penalty_step = 0;  ///< When its last recovery began, or 0 if none has.
  content::Retirement retired = content::Retirement::none;
  int end_step = 0;  ///< The step in which it finished or retired.
  bool wrong_way = false;
  float fade = 0;      ///< A recovery's fade, where 1 is black.
  int recoveries = 0;  ///< The car has teleported when this changes.
  content::Damage damage;

  [[nodiscard]] bool has_retired() const { return retired != content::Retirement::none; }
  /// Returns true until the car has finished or retired.
  [[nodiscard]] bool is_running() const { return !finished && !has_retired(); }
  /// Returns the car's time, with its penalties, when the race is at `step`.
  [[nodiscard]] int clock_steps(int step) const {
    return finished ? split_steps.back() : (has_retired() ? end_step : step) + penalty_steps;
  }

  [[nodiscard]] glm::vec3 forward() const { return orientation * glm::vec3(0, 0, -1); }
  [[nodiscard]] glm::vec3 up() const { return orientation * glm::vec3(0, 1, 0); }
  /// Returns the body's orientation, including its lean.
  [[nodiscard]] glm::quat leaning() const {
    return orientation *
           glm::quat(glm::vec3(lean_pitch_rad, 0, lean_roll_rad) * drawn_lean_fraction);
  }
  [[nodiscard]] glm::vec3 to_world(glm::vec3 local) const { return position + orientation * local; }
};

inline constexpr float limiter_rpm = 6500;
inline constexpr float dial_top_rpm = 8000;  ///< Where a rev counter's scale ends.
inline constexpr float wheel_radius_m = 0.32F;

/// Returns the car at `fraction` of the way through a step.
[[nodiscard]] CarView interpolate(const CarView& before, const CarView& after, float fraction);

}  // namespace hairpin::view
