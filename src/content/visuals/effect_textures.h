#pragma once

#include <glm/glm.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "gfx/image.h"

namespace hairpin::content {

/// An animation whose frames lie side by side in one image.
struct Flipbook {
  std::shared_ptr<const gfx::Image> image;
  int frames = 1;
};

/// The textures that a stage brings for its effects. Ours are used for any that it lacks.
struct EffectTextures {
  std::map<std::string, Flipbook> particles;  ///< The keys are those of assets/particles.toml.
  std::shared_ptr<const gfx::Image> raindrop, rain_splash, snowflake;
  std::shared_ptr<const gfx::Image> hard_skid, soft_skid;
  std::optional<glm::vec3> rut_colour;  ///< The colour of marks on gravel and earth.
};

}  // namespace hairpin::content
