#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <memory>
#include <optional>

#include "render/gl/object_drawer.h"
#include "render/pbr/detail_layers.h"
#include "render/pbr/frame_uniforms.h"
#include "render/pbr/pbr_shaders.h"

namespace hairpin::render {

/// What a pass wants of the surfaces that it draws.
enum class SurfacePass : std::uint8_t {
  shadow,
  depth,
  multisampled_depth,  ///< Alpha-to-coverage smooths what is alpha-tested.
  colour,              ///< Water is left out, as it is of the depth passes.
  water,
  probe,
  ground_map,
};

/// Draws render queues with the shader, textures and blending that each material needs. The pass
/// that calls it sets the framebuffer and the depth state.
class SurfaceDrawer {
 public:
  /// Borrows its arguments.
  SurfaceDrawer(const PbrShaders& shaders, const DetailLayers& layers, GpuResourceCache& resources)
      : shaders_(shaders), layers_(layers), resources_(resources), objects_(resources) {}

  void upload_streams(const gfx::ObjectList& list) { objects_.upload_streams(list); }
  void set_frame(const PbrUniforms& frame);
  void draw(const gfx::ObjectList& list, gfx::RenderQueue queue, SurfacePass pass,
            FrameStats& stats);

 private:
  [[nodiscard]] std::optional<PbrProgram> program_for(const gfx::Material& material,
                                                      gfx::RenderQueue queue,
                                                      SurfacePass pass) const;
  void bind_textures(const gfx::Material& material, PbrProgram program);

  const PbrShaders& shaders_;
  const DetailLayers& layers_;
  GpuResourceCache& resources_;
  ObjectDrawer objects_;
  std::shared_ptr<const gfx::Image> white_ =
      std::make_shared<const gfx::Image>(gfx::Image::filled(1, 1, {}));
  GlBuffer frame_uniforms_;
  glm::vec3 origin_{};
  bool is_physical_ = false;
};

}  // namespace hairpin::render
