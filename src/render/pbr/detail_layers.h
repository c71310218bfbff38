#pragma once

#include <cstddef>
#include <vector>

#include "gfx/model.h"
#include "render/pbr/float_targets.h"
#include "render/pbr/pbr_shaders.h"

namespace hairpin::render {

/// The tiling textures of the ground's fine structure, and of noise. Shaders paint them.
class DetailLayers {
 public:
  explicit DetailLayers(const PbrShaders& shaders);

  /// Binds those that no material changes.
  void bind() const;
  void bind_grain(gfx::Grain grain) const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  TextureTarget noise_;
  std::vector<TextureTarget> layers_;
};

}  // namespace hairpin::render
