#pragma once

#include <array>
#include <cstddef>

#include "render/gl/render_targets.h"
#include "render/pbr/surface_drawer.h"

// The textures that one view keeps from frame to frame. Each is redrawn when the list says so.

namespace hairpin::render {

/// The sun's cascades, as the quarters of one texture, and the shadows of the hills.
class CascadedShadows {
 public:
  explicit CascadedShadows(const gfx::SceneSettings& settings);

  /// Redraws what is dirty, binds the maps, and sets their matrices in `frame`.
  void update(const gfx::DrawList& view, PbrUniforms& frame, SurfaceDrawer& drawer,
              FrameStats& stats);
  [[nodiscard]] std::size_t bytes() const { return std::size_t{2} * 5 * texels_ * texels_; }

 private:
  int texels_, dynamic_cascades_;
  ShadowMap atlas_, hills_;
  /// They are the views that the maps were really drawn from.
  std::array<gfx::ShadowView, max_cascades> cascade_views_{};
  gfx::ShadowView hill_view_;
};

/// The cube map that paint and glass reflect.
class ProbeCube {
 public:
  ProbeCube();

  /// Redraws the dirty faces, and binds the cube.
  void update(const gfx::ReflectionProbe& probe, const PbrUniforms& frame,
              const PbrShaders& shaders, SurfaceDrawer& drawer, FrameStats& stats) const;
  void bind() const { bind_to_unit(TextureUnit::probe, cube_, GL_TEXTURE_CUBE_MAP); }
  [[nodiscard]] static std::size_t bytes() { return float_texel_bytes * 8 * texels * texels; }

 private:
  static constexpr int texels = 256;

  GlTexture cube_;
  GlFramebuffer framebuffer_;
  GlRenderbuffer depth_;
};

/// The height, colour and cover of the ground round the camera, from which grass and stones grow.
class GroundMapTarget {
 public:
  GroundMapTarget();

  void update(const gfx::GroundMap& map, const PbrUniforms& frame, SurfaceDrawer& drawer,
              FrameStats& stats);
  /// Binds the colours to `TextureUnit::source`, and the shape to `second_source`.
  void bind() const;
  [[nodiscard]] glm::vec3 centre() const { return centre_; }
  [[nodiscard]] std::size_t bytes() const {
    return colours_.texels() * (2 * float_texel_bytes + depth_texel_bytes);
  }

 private:
  TextureTarget colours_, shape_;
  GlRenderbuffer depth_;
  glm::vec3 centre_{};
};

}  // namespace hairpin::render
