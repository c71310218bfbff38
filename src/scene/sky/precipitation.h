#pragma once

#include <glm/glm.hpp>

#include <optional>

#include "content/stage/ground.h"
#include "gfx/draw_list.h"
#include "scene/sky/atmosphere.h"

namespace hairpin::scene {

/// Returns the height of the topmost ground at a place, so that a bridge shelters what is under it.
[[nodiscard]] std::optional<float> roof_height_m(const content::Ground& ground, glm::vec3 place);

/// Draws rain and snow in a box around the camera. Each drop is a function of time, and has no
/// state.
class Precipitation {
 public:
  /// If `is_lit`, the drops take their colour from the lights, and not from the environment.
  explicit Precipitation(const content::EffectTextures& textures = {}, bool is_lit = false);

  /// `velocity` is the camera's velocity, which slants the streaks.
  void draw(const Atmosphere& atmosphere, const content::Ground& ground, glm::vec3 velocity,
            gfx::DrawList& list) const;

 private:
  gfx::Material drop_, splash_, flake_;
};

}  // namespace hairpin::scene
