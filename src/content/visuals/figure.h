#pragma once

#include <cstdint>

#include "gfx/mesh_builder.h"

// People, who stand on the builder's origin and face -z. Each piece takes the pen's colour, so that
// a white one can be tinted. `sides` is the number of sides of a limb: 3 is enough in the distance.

namespace hairpin::content {

/// The directions of a right arm's bones, of any length. A left arm is its mirror image.
struct Arm {
  glm::vec3 upper, fore;

  [[nodiscard]] Arm towards(const Arm& other, float fraction) const;
  /// Returns the position of the wrist. `side` is 1 for the right and -1 for the left.
  [[nodiscard]] glm::vec3 wrist(float side) const;
};

namespace arms {
inline constexpr Arm hanging{{0.16F, -1, 0.06F}, {0.02F, -1, -0.3F}};
inline constexpr Arm in_pocket{{0.26F, -1, 0.2F}, {-0.42F, -0.8F, -0.55F}};
inline constexpr Arm folded{{0.1F, -1, -0.42F}, {-1, 0.22F, -0.24F}};
inline constexpr Arm on_hip{{0.72F, -1, 0.3F}, {-0.75F, -0.8F, -0.45F}};
inline constexpr Arm at_face{{0.15F, -0.3F, -1}, {-0.6F, 1, 0.1F}};
inline constexpr Arm raised{{0.5F, 0.8F, -0.2F}, {0, 1, -0.12F}};
inline constexpr Arm reaching{{0.1F, -1, -0.6F}, {-0.2F, -0.1F, -1}};
}  // namespace arms

enum class Top : std::uint8_t { jacket, two_tone, striped, tee_shirt };
enum class Headwear : std::uint8_t { short_hair, long_hair, cap, woolly_hat };

/// The legs reach a little into the ground. `stride` runs from -1 to 1 as they run.
void add_legs(gfx::MeshBuilder& mesh, float stride, int sides);
void add_top(gfx::MeshBuilder& mesh, Top top, const Arm& left, const Arm& right, int sides);
/// Adds the hands, and as much of the arms as `top` leaves bare.
void add_hands(gfx::MeshBuilder& mesh, Top top, const Arm& left, const Arm& right, int sides);
void add_head(gfx::MeshBuilder& mesh, int sides);
void add_headwear(gfx::MeshBuilder& mesh, Headwear headwear, int sides);

/// A whole person in one pose.
struct Figure {
  Rgba coat, trousers, skin, hat;
  Arm left = arms::hanging, right = arms::hanging;
  Top top = Top::two_tone;
  Headwear headwear = Headwear::cap;
  int sides = 4;
  float stride = 0;
};

void add_figure(gfx::MeshBuilder& mesh, const Figure& figure);

}  // namespace hairpin::content
