#pragma once

#include <optional>

#include "gfx/draw_list.h"
#include "render/pbr/float_targets.h"
#include "render/pbr/pbr_shaders.h"

namespace hairpin::render {

/// The photo mode's motion blur and depth of field. Their shaders are built only when it opens.
class LensPasses {
 public:
  /// Blurs the resolved colour by the view's lens, and binds the result in its place. It leaves
  /// `TextureUnit::source` changed.
  void draw(const gfx::DrawList& view, glm::ivec2 size, const PbrShaders& shaders,
            FrameStats& stats);

 private:
  PbrShader panning_{"screen", "panning_blur"};
  PbrShader prefilter_{"screen", "depth_of_field", "PREFILTER"};
  PbrShader gather_{"screen", "depth_of_field"};
  std::optional<TextureTarget> streaked_, prefiltered_, defocused_;
};

}  // namespace hairpin::render
