#pragma once

#include <array>
#include <cstdint>

#include "content/stage/stage.h"
#include "sim/state.h"
#include "sim/vehicle/vehicle_output.h"
#include "view/car_view.h"

namespace hairpin::game {

/// The visible and audible part of a car's state that changes in most steps. Every `CarView` is
/// made from a pose, whether it comes from the simulation or from a replay.
struct Pose {
  struct Wheel {
    bool touching = false;
    content::Surface surface = content::Surface::gravel;
    Fixed speed_m_per_s, slip_m_per_s, travel_m;
  };

  Vec3 position;
  Orientation orientation;
  Vec3 velocity;
  Fixed lean_pitch_rad, lean_roll_rad, wheel_angle_rad;
  std::array<Wheel, sim::wheel_count> wheels;
  Fixed throttle, brake, handbrake, engine_load, steering;
  std::int32_t gear = 0;
  Fixed revs, speedometer_m_per_s;
  Fixed at_m, progress, fade;
  std::int32_t recoveries = 0;
  bool tumbling = false, wrong_way = false;
};

[[nodiscard]] Pose pose_of(const content::Route& route, const sim::RaceSetup& race,
                           const sim::CarState& car);

/// Updates `car` to `pose`. It must hold the previous step's view, or be new.
void show_pose(const content::Ground& ground, const Pose& pose, view::CarView& car);

}  // namespace hairpin::game
