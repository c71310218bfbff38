#pragma once

#include <glm/vec3.hpp>

#include "draw/draw_list.h"

namespace hairpin {

/// The halo round a lamp.
struct Glow {
  glm::vec3 position{};
  /// It is brightest from this way and unseen from behind. Zero: it shines all round.
  glm::vec3 facing{};
  glm::vec3 colour{1};
  float radius_m = 0.3F;
  float level = 1;  ///< From 0, off, to 1.
};

/// Draws glows as soft sprites that face the camera.
class GlowSprites {
 public:
  GlowSprites();

  /// `list` must already have its camera.
  void draw(const Glow& glow, DrawList& list) const;

  /// A soft round spot that adds its vertices' colour: for pools and shafts of light.
  [[nodiscard]] const Material& material() const { return material_; }

 private:
  Material material_;
};

}  // namespace hairpin
