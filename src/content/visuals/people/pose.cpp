#include "content/visuals/people/pose.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

namespace hairpin::content {
namespace {

constexpr float upper_arm_m = 0.295F, forearm_m = 0.255F, leg_bone_m = 0.428F;
constexpr float shoulder_height_m = 1.42F;

glm::mat4 turn_about(glm::vec3 pivot, glm::vec3 angles_rad) {
  return glm::translate(glm::translate(glm::mat4(1), pivot) * glm::mat4_cast(glm::quat(angles_rad)),
                        -pivot);
}

}  // namespace

Arm Arm::towards(const Arm& other, float fraction) const {
  // An arm that swings between opposite directions goes round by the front.
  const auto swing = [fraction](glm::vec3 from, glm::vec3 to) {
    from = glm::normalize(from);
    to = glm::normalize(to);
    const float ahead = 2 * fraction * (1 - fraction) * std::max(-glm::dot(from, to), 0.0F);
    return glm::mix(from, to, fraction) - glm::vec3(0, 0, ahead);
  };
  return {swing(upper, other.upper), swing(fore, other.fore),
          std::lerp(grip, other.grip, fraction)};
}

Stance Stance::striding(float stride, float lift_m) {
  const auto ankle = [&](float side) {
    const float behind = std::max(-stride * side, 0.0F);
    return glm::vec3(side * 0.1F, 0.1F + lift_m * behind, -0.28F * stride * side + 0.1F * behind);
  };
  return {ankle(-1), ankle(1)};
}

glm::vec3 Limb::at(float place) const {
  constexpr float rounded = 0.16F;
  if (place < 0) return glm::mix(root, origin, -place);
  if (place < 1 - rounded) return glm::mix(root, joint, place);
  if (place > 1 + rounded) return glm::mix(joint, end, place - 1);
  const float round = (place - 1 + rounded) / (2 * rounded);
  return glm::mix(glm::mix(glm::mix(joint, root, rounded), joint, round),
                  glm::mix(joint, glm::mix(joint, end, rounded), round), round);
}

glm::quat Limb::turn_at(float place) const {
  const glm::vec3 down(0, -1, 0), from_trunk = glm::normalize(root - origin);
  const glm::vec3 upper = glm::normalize(joint - root), lower = glm::normalize(end - joint);
  // Each bone turns from the last by the shortest arc, so that the limb does not twist.
  const glm::quat first(down, from_trunk), second = glm::quat(from_trunk, upper) * first;
  if (place < 0.5F) return glm::slerp(first, second, glm::smoothstep(-0.4F, 0.25F, place));
  return glm::slerp(second, glm::quat(upper, lower) * second, glm::smoothstep(0.72F, 1.28F, place));
}

glm::mat4 Pose::spine(float height_m) const {
  return glm::translate(glm::mat4(1), stance.hips) *
         turn_about({0, 1.02F, 0.03F}, bend_rad * glm::smoothstep(0.86F, 1.34F, height_m));
}

glm::mat4 Pose::head() const {
  return spine(shoulder_height_m) * turn_about({0, 1.55F, 0.01F}, look_rad);
}

Limb Pose::arm(float side) const {
  const Arm& own = side < 0 ? left : right;
  const glm::vec3 mirror(side, 1, 1), upper = glm::normalize(own.upper);
  // The shoulder follows the arm up and forwards.
  const glm::vec3 shoulder(0.178F - 0.018F * std::max(upper.y, 0.0F),
                           shoulder_height_m + 0.036F * (upper.y + 0.9F),
                           0.015F + 0.025F * upper.z);
  const glm::vec3 elbow = shoulder + upper * upper_arm_m;
  const glm::mat4 chest = spine(shoulder_height_m);
  const auto placed = [&](glm::vec3 point) {
    return glm::vec3(chest * glm::vec4(point * mirror, 1));
  };
  return {placed(shoulder), placed(elbow), placed(elbow + glm::normalize(own.fore) * forearm_m),
          placed({0.03F, 1.455F, 0.02F})};
}

Limb Pose::leg(float side) const {
  const glm::vec3 hip = stance.hips + glm::vec3(side * 0.083F, 0.925F, 0.005F);
  const glm::vec3 ankle = side < 0 ? stance.left : stance.right;
  const glm::vec3 along = glm::normalize(ankle - hip), facing(side * 0.25F, 0, -1);
  const float half_m = glm::distance(ankle, hip) / 2;
  const float bent_m = std::sqrt(std::max(leg_bone_m * leg_bone_m - half_m * half_m, 0.0F));
  const glm::vec3 knee = (hip + ankle) / 2.0F +
                         glm::normalize(facing - along * glm::dot(facing, along)) * bent_m * 0.8F;
  return {hip, knee, ankle, hip + glm::vec3(-side * 0.05F, 0.3F, 0)};
}

}  // namespace hairpin::content
