#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

// The skeleton of a person 1.78 m tall, who stands on the origin and faces -z. A `side` is 1 for
// the right and -1 for the left.

namespace hairpin::content {

/// The directions of a right arm's bones, of any length. A left arm is its mirror image.
struct Arm {
  glm::vec3 upper, fore;
  float grip = 0.35F;  ///< It runs from 0 for a flat hand to 1 for a fist.

  [[nodiscard]] Arm towards(const Arm& other, float fraction) const;
};

namespace arms {
inline constexpr Arm hanging{{0.14F, -1, 0.12F}, {0.02F, -1, -0.34F}};
inline constexpr Arm in_pocket{{0.22F, -1, 0.3F}, {-0.36F, -0.8F, -0.62F}, 1};
inline constexpr Arm folded{{0.08F, -1, -0.46F}, {-1, 0.22F, -0.24F}, 0.8F};
inline constexpr Arm on_hip{{0.66F, -1, 0.36F}, {-0.75F, -0.8F, -0.45F}, 0.8F};
inline constexpr Arm at_face{{0.15F, -0.4F, -1}, {-0.55F, 1, 0.1F}, 0.7F};
inline constexpr Arm raised{{0.6F, 0.7F, -0.3F}, {-0.05F, 1, -0.15F}, 0.1F};
inline constexpr Arm reaching{{0.1F, -1, -0.6F}, {-0.2F, -0.1F, -1}, 0.7F};
}  // namespace arms

/// Where the ankles are, and how far the hips are from where they are at attention.
struct Stance {
  glm::vec3 left{-0.14F, 0.085F, 0.02F}, right{0.15F, 0.085F, -0.04F};
  glm::vec3 hips{};

  /// `stride` runs from -1 to 1. `lift_m` is how high the trailing foot rises.
  [[nodiscard]] static Stance striding(float stride, float lift_m);
};

namespace stances {
inline constexpr Stance on_left{{-0.04F, 0.085F, 0.02F}, {0.2F, 0.1F, -0.15F}};
inline constexpr Stance on_right{{-0.17F, 0.115F, 0.1F}, {0.035F, 0.085F, 0}};
inline constexpr Stance astride{{-0.21F, 0.085F, -0.03F}, {0.2F, 0.085F, 0.05F}};
inline constexpr Stance kneeling{{-0.15F, 0.085F, -0.36F}, {0.13F, 0.17F, 0.3F}, {0, -0.47F, 0}};
}  // namespace stances

/// Two bones. A place along it runs from 0 at its root, through 1 at its joint, to 2 at its end.
struct Limb {
  glm::vec3 root, joint, end;
  glm::vec3 origin;  ///< The point in the trunk from which it grows, at -1.

  [[nodiscard]] glm::vec3 at(float place) const;
  /// Returns the rotation of a cross-section, which is none where the limb hangs straight down.
  [[nodiscard]] glm::quat turn_at(float place) const;
};

struct Pose {
  Arm left = arms::hanging, right = arms::hanging;
  Stance stance;
  /// The turns of the chest and of the head about x, y and z. A negative x bends forwards.
  glm::vec3 bend_rad{}, look_rad{};

  /// Returns the transform of the trunk at a height, measured at attention.
  [[nodiscard]] glm::mat4 spine(float height_m) const;
  [[nodiscard]] glm::mat4 head() const;
  [[nodiscard]] Limb arm(float side) const;
  [[nodiscard]] Limb leg(float side) const;
  /// Returns the middle of a hand.
  [[nodiscard]] glm::vec3 hand(float side) const { return arm(side).at(2.3F); }
};

}  // namespace hairpin::content
