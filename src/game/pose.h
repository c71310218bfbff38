#pragma once

#include <array>
#include <cstdint>

#include "content/stage/stage.h"
#include "sim/state.h"
#include "sim/vehicle/vehicle_output.h"
#include "view/car_view.h"

namespace hairpin::game {

/// The visible and audible part of a car's state that changes in most steps. Every `CarView` is
/// made from a pose, whether it comes from the simulation or from a replay, which keeps only a
/// part.
struct Pose {
  Vec3 position;
  Orientation orientation;
  Vec3 velocity;
  Fixed lean_pitch_rad, lean_roll_rad, wheel_angle_rad;
  std::array<sim::WheelOutput, sim::wheel_count> wheels;
  Fixed throttle, brake, handbrake, engine_load, steering;
  std::int32_t gear = 0;
  Fixed revs, speedometer_m_per_s;
  Fixed at_m, progress, fade;
  std::int32_t recoveries = 0;
  bool tumbling = false, wrong_way = false;
  Fixed clutch, boost, steering_torque_n_m;
};

[[nodiscard]] Pose pose_of(const content::Route& route, const sim::RaceSetup& race,
                           const sim::CarState& car);

/// Returns a view with what is fixed for the whole race.
[[nodiscard]] view::CarView blank_view_of(const sim::RaceSetup& race, std::size_t car);

/// Updates `car` to `pose`. It must hold the previous step's view, or be blank.
void show_pose(const content::Ground& ground, const Pose& pose, content::TimeStep time_step,
               view::CarView& car);

/// Updates `car` to all that the simulation knows of it, in the same way.
void show_car(const content::Stage& stage, const sim::RaceSetup& race, const sim::CarState& state,
              view::CarView& car);

}  // namespace hairpin::game
