#pragma once

#include <optional>

#include "gfx/draw_list.h"
#include "render/pbr/float_targets.h"
#include "render/pbr/pbr_shaders.h"

namespace hairpin::render {

/// Depth of field, and the photo mode's long motion blur.
class LensPasses {
 public:
  /// Blurs the resolved colour by the view's lens, and binds the result in its place. It leaves
  /// `TextureUnit::source` changed.
  void draw(const gfx::DrawList& view, glm::ivec2 size, const PbrShaders& shaders,
            FrameStats& stats);

 private:
  std::optional<TextureTarget> streaked_, prefiltered_, defocused_;
};

}  // namespace hairpin::render
