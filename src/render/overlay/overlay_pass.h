#pragma once

#include <memory>
#include <span>

#include "render/gl/object.h"
#include "render/gl/program.h"
#include "render/gl/resource_cache.h"
#include "render/pipeline.h"

namespace hairpin::render {

/// Draws the HUD and the menus over a finished world. It is the last pass of every pipeline.
class OverlayPass {
 public:
  /// Borrows the cache.
  explicit OverlayPass(GpuResourceCache& resources);

  /// Draws each view's overlay into the bound framebuffer. It sets all the state that it needs, and
  /// does not restore it.
  void draw(std::span<const gfx::DrawList> views, const FrameTarget& target, FrameStats& stats);

 private:
  GpuResourceCache& resources_;
  GlProgram program_;
  GLint projection_;
  GlBuffer vertices_;
  GlVertexArray array_;
  std::shared_ptr<const gfx::Image> white_ =
      std::make_shared<const gfx::Image>(gfx::Image::filled(2, 2, {}));
};

}  // namespace hairpin::render
