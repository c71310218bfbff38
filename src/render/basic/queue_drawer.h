#pragma once

#include <glm/glm.hpp>

#include <memory>
#include <optional>

#include "render/basic/basic_settings.h"
#include "render/basic/surface_shaders.h"
#include "render/gl/object.h"
#include "render/gl/resource_cache.h"
#include "render/pipeline.h"

namespace hairpin::render {

/// Issues the draw calls of one render queue, with the shader, texture and blending that each
/// material needs. The pass that calls it sets the framebuffer and the depth state.
class QueueDrawer {
 public:
  /// Borrows both arguments.
  QueueDrawer(const BasicSettings& settings, GpuResourceCache& resources);

  /// Uploads the list's per-frame vertices and indices. Call it before drawing any of its queues.
  void upload_streams(const gfx::DrawList& list);
  /// `view_projection` takes positions that are measured from `origin`.
  void set_camera(const gfx::DrawList& list, const glm::mat4& view_projection, glm::vec3 origin,
                  glm::vec3 billboard_facing);
  void draw(const gfx::DrawList& list, gfx::RenderQueue queue, FrameStats& stats);

 private:
  [[nodiscard]] bool receives_shadows(const gfx::Material& material, gfx::RenderQueue queue) const;
  [[nodiscard]] ShaderKey shader_key(const gfx::Material& material, gfx::RenderQueue queue,
                                     bool instanced) const;
  /// `billboard` is given for an instanced draw. With a `point_sampled_level`, each pixel takes one
  /// texel of that mipmap level.
  const SurfaceShader& bind_material(const gfx::Material& material, gfx::RenderQueue queue,
                                     std::optional<gfx::BillboardMode> billboard = {},
                                     std::optional<int> point_sampled_level = {});
  void bind_albedo(const gfx::Material& material, gfx::RenderQueue queue,
                   std::optional<int> point_sampled_level);
  void set_object(const SurfaceShader& shader, glm::mat4 transform = glm::mat4(1),
                  const gfx::ObjectShading& shading = {}) const;

  const BasicSettings& settings_;
  GpuResourceCache& resources_;
  SurfaceShaders shaders_;
  /// Its size is not a power of two, like an impostor's, so Mesa uses the same shaders for both.
  std::shared_ptr<const gfx::Image> white_ =
      std::make_shared<const gfx::Image>(gfx::Image::filled(3, 3, {}));
  GlSampler point_sampler_;
  GlBuffer frame_uniforms_, stream_vertices_, culled_indices_;
  GlVertexArray stream_array_;
  glm::vec3 origin_{};
};

}  // namespace hairpin::render
