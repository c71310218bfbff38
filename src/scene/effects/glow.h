#pragma once

#include <glm/vec3.hpp>

#include "gfx/draw_list.h"

namespace hairpin::scene {

/// The halo around a lamp.
struct Glow {
  glm::vec3 position{};
  /// The glow is brightest from this direction and invisible from behind. If this is zero, it
  /// shines all round.
  glm::vec3 facing{};
  glm::vec3 colour{1};
  float radius_m = 0.3F;
  float level = 1;  ///< The brightness, from 0 to 1.
  /// A picture that has its own colour, in place of the round spot. It is borrowed.
  const gfx::Material* sprite = nullptr;
};

/// Draws glows as additive sprites that face the camera.
class GlowSprites {
 public:
  GlowSprites();

  /// `list` must already have its camera.
  void draw(const Glow& glow, gfx::DrawList& list) const;

  /// Returns the additive round spot, which also serves for pools and shafts of light.
  [[nodiscard]] const gfx::Material& material() const { return material_; }

 private:
  gfx::Material material_;
};

}  // namespace hairpin::scene
