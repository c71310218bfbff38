#pragma once

#include <glm/glm.hpp>

#include <functional>

#include "content/visuals/car_visuals.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// Moves the crew: they sway with the car, and the driver steers, shifts and pulls the handbrake.
class DriverAnimation {
 public:
  /// Receives a model and its transform in the car's space.
  using Draw = std::function<void(const gfx::Model&, const glm::mat4&)>;

  void advance(const view::CarView& car);

  /// Returns the transform of a crew member whose eyes are at `eye`.
  [[nodiscard]] glm::mat4 sway(glm::vec3 eye, float fraction) const;
  void draw_levers(const content::DriverRig& rig, float fraction, const Draw& draw) const;
  /// The hands have turned the wheel anticlockwise by `turn_rad` about the z axis of `column`.
  void draw_arms(const content::DriverRig& rig, glm::vec3 eye, const glm::mat4& column,
                 float turn_rad, float fraction, const Draw& draw) const;

 private:
  struct Pose {
    /// How far the right hand has gone from the wheel to each lever, from 0 to 1.
    float to_gear_lever = 0, to_handbrake = 0;
    float handbrake = 0;
    float sequential = 0;  ///< A sequential lever is pulled back, to 1, for a higher gear.
    glm::vec2 gate{};      ///< An H-pattern lever's place, to the right and back.
    glm::vec2 sway_rad{};  ///< To the right and back.
  };

  [[nodiscard]] Pose pose_at(float fraction) const;
  [[nodiscard]] static glm::mat4 gear_lever_pose(const content::DriverRig& rig, const Pose& pose);
  [[nodiscard]] static glm::mat4 handbrake_pose(const content::DriverRig& rig, const Pose& pose);

  Pose pose_, last_pose_;
  int gear_ = 0;
  int shift_ticks_ = 0;  ///< It counts down through a shift.
  float shift_direction_ = 0;
  glm::vec3 last_velocity_{};
};

}  // namespace hairpin::scene
