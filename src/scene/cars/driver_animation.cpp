#include "scene/cars/driver_animation.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/effects/tick.h"

namespace hairpin::scene {
namespace {

constexpr int ticks_per_shift = 8;
constexpr float forearm_m = 0.29F, upper_arm_m = 0.3F;
/// These are for the right side. The shoulder is measured from the eye, and the wrist from the
/// grip.
constexpr glm::vec3 shoulder_offset_m{0.19F, -0.25F, 0.06F},
    wrist_offset_m{0.013F, -0.027F, 0.096F};

float moved_towards(float value, float target, float step) {
  return std::clamp(target, value - step, value + step);
}

/// Odd gears are forward and even ones back, in columns from the left. Reverse is left of first.
glm::vec2 gate_of(int gear) {
  if (gear <= 0) return {gear * 1.6F, gear};
  const int column = (gear - 1) / 2;
  return {column - 1, gear % 2 == 1 ? -1 : 1};
}

glm::mat4 blended_pose(const glm::mat4& from, const glm::mat4& to, float amount) {
  amount = glm::smoothstep(0.0F, 1.0F, amount);
  glm::mat4 pose = glm::mat4_cast(glm::slerp(glm::quat_cast(from), glm::quat_cast(to), amount));
  pose[3] = glm::mix(from[3], to[3], amount);
  return pose;
}

/// Returns the transform of a limb that starts at `from`, and points its z axis at `to`.
glm::mat4 limb_pose(glm::vec3 from, glm::vec3 to) {
  return glm::translate(glm::mat4(1), from) *
         glm::mat4_cast(glm::quatLookAt(glm::normalize(from - to), {0, 1, 0}));
}

/// Solves two-bone inverse kinematics. The elbow bends towards `pole`.
glm::vec3 elbow_between(glm::vec3 wrist, glm::vec3 shoulder, glm::vec3 pole) {
  const glm::vec3 along = glm::normalize(shoulder - wrist);
  const float span_m =
      std::clamp(glm::distance(wrist, shoulder), 0.1F, 0.99F * (forearm_m + upper_arm_m));
  const float along_m =
      (span_m * span_m + forearm_m * forearm_m - upper_arm_m * upper_arm_m) / (2 * span_m);
  return wrist + along * along_m +
         glm::normalize(pole - along * glm::dot(pole, along)) *
             std::sqrt(forearm_m * forearm_m - along_m * along_m);
}

}  // namespace

void DriverAnimation::advance(const view::CarView& car) {
  last_pose_ = pose_;
  shift_ticks_ = std::max(shift_ticks_ - 1, 0);
  if (car.gear != gear_) {
    shift_ticks_ = ticks_per_shift;
    shift_direction_ = car.gear > gear_ ? 1 : -1;
    gear_ = car.gear;
  }
  const bool pulls = car.handbrake > 0.1F;
  pose_.to_handbrake = moved_towards(pose_.to_handbrake, pulls ? 1 : 0, pulls ? 0.5F : 0.2F);
  pose_.handbrake =
      moved_towards(pose_.handbrake, pose_.to_handbrake == 1 ? car.handbrake : 0, 0.5F);
  pose_.to_gear_lever =
      moved_towards(pose_.to_gear_lever, shift_ticks_ > 0 ? 1 : 0, shift_ticks_ > 0 ? 0.4F : 0.2F);
  // The lever waits for the hand.
  const bool moves_lever = pose_.to_gear_lever == 1;
  pose_.sequential =
      moved_towards(pose_.sequential, moves_lever && shift_ticks_ > 3 ? shift_direction_ : 0, 0.5F);
  if (moves_lever) pose_.gate = glm::mix(pose_.gate, gate_of(gear_), 0.6F);

  constexpr float rad_per_m_per_s2 = 0.005F, max_m_per_s2 = 16;
  const glm::vec3 felt = glm::inverse(car.orientation) *
                         (std::exchange(last_velocity_, car.velocity) - car.velocity) *
                         float{ticks_per_second};
  pose_.sway_rad = glm::mix(
      pose_.sway_rad,
      glm::clamp(glm::vec2(felt.x, felt.z), -max_m_per_s2, max_m_per_s2) * rad_per_m_per_s2, 0.25F);
}

DriverAnimation::Pose DriverAnimation::pose_at(float fraction) const {
  fraction = std::min(fraction, 1.0F);
  const auto blend = [&](auto member) {
    return glm::mix(last_pose_.*member, pose_.*member, fraction);
  };
  return {blend(&Pose::to_gear_lever), blend(&Pose::to_handbrake), blend(&Pose::handbrake),
          blend(&Pose::sequential),    blend(&Pose::gate),         blend(&Pose::sway_rad)};
}

glm::mat4 DriverAnimation::sway(glm::vec3 eye, float fraction) const {
  const glm::vec3 hips = eye + glm::vec3(0, -0.65F, 0);
  const glm::vec2 sway_rad = pose_at(fraction).sway_rad;
  // The seat stops the body from going back.
  const glm::quat turn(glm::vec3(std::min(sway_rad.y, 0.01F), 0, -sway_rad.x));
  return glm::translate(glm::translate(glm::mat4(1), hips) * glm::mat4_cast(turn), -hips);
}

glm::mat4 DriverAnimation::gear_lever_pose(const content::DriverRig& rig, const Pose& pose) {
  constexpr glm::vec2 throw_m{0.03F, 0.055F};
  const glm::vec2 tilt_rad = (rig.is_sequential ? glm::vec2(0, pose.sequential) : pose.gate) *
                             throw_m / rig.gear_lever.length_m;
  return rig.gear_lever.pivot * glm::mat4_cast(glm::quat(glm::vec3(tilt_rad.y, 0, -tilt_rad.x)));
}

glm::mat4 DriverAnimation::handbrake_pose(const content::DriverRig& rig, const Pose& pose) {
  constexpr float throw_m = 0.09F;
  return glm::rotate(rig.handbrake.pivot, pose.handbrake * throw_m / rig.handbrake.length_m,
                     {1, 0, 0});
}

void DriverAnimation::draw_levers(const content::DriverRig& rig, float fraction,
                                  const Draw& draw) const {
  const Pose pose = pose_at(fraction);
  draw(rig.gear_lever.model, gear_lever_pose(rig, pose));
  draw(rig.handbrake.model, handbrake_pose(rig, pose));
}

void DriverAnimation::draw_arms(const content::DriverRig& rig, glm::vec3 eye,
                                const glm::mat4& column, float turn_rad, float fraction,
                                const Draw& draw) const {
  constexpr float grip_rad = glm::radians(20.0F);  ///< The hands are just above the spokes.
  constexpr float max_drop_rad = glm::radians(44.0F);
  const Pose pose = pose_at(fraction);
  for (std::size_t hand = 0; hand < rig.hands.size(); ++hand) {
    const glm::vec3 side(hand == 0 ? -1 : 1, 1, 1);
    // The lower hand lets the rim slide, and the left hand comes back up when it steers alone.
    float rise_rad = side.x * turn_rad;
    if (rise_rad < 0) {
      const float alone = hand == 0 ? std::max(pose.to_gear_lever, pose.to_handbrake) : 0;
      rise_rad =
          std::lerp(max_drop_rad, -0.25F * max_drop_rad, glm::smoothstep(0.0F, 1.0F, alone)) *
          std::tanh(rise_rad / max_drop_rad);
    }
    glm::mat4 grip = glm::translate(glm::rotate(column, side.x * (grip_rad + rise_rad), {0, 0, 1}),
                                    {side.x * rig.rim_radius_m, 0, 0});
    if (hand == 1) {
      grip = blended_pose(
          grip, glm::translate(gear_lever_pose(rig, pose), {0, rig.gear_lever.length_m, 0}),
          pose.to_gear_lever);
      grip = blended_pose(grip,
                          glm::translate(handbrake_pose(rig, pose), {0, rig.handbrake.length_m, 0}),
                          pose.to_handbrake);
    }
    const glm::vec3 wrist = grip * glm::vec4(wrist_offset_m * side, 1);
    const glm::vec3 shoulder = eye + shoulder_offset_m * side;
    const glm::vec3 elbow = elbow_between(wrist, shoulder, glm::vec3(0.45F, -1, 0) * side);
    draw(rig.hands[hand], grip);
    draw(rig.forearm, limb_pose(wrist, elbow));
    draw(rig.upper_arm, limb_pose(elbow, shoulder));
  }
}

}  // namespace hairpin::scene
