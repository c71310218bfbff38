#pragma once

#include <glm/glm.hpp>

#include <memory>
#include <optional>

#include "render/basic/surface_shaders.h"
#include "render/gl/object.h"
#include "render/gl/object_drawer.h"

namespace hairpin::render {

/// Issues the draw calls of one render queue, with the shader, texture and blending that each
/// material needs. The pass that calls it sets the framebuffer and the depth state.
class QueueDrawer {
 public:
  /// Borrows the cache.
  explicit QueueDrawer(GpuResourceCache& resources);

  /// Uploads the list's per-frame vertices and indices. Call it before drawing any of its queues.
  void upload_streams(const gfx::ObjectList& list) { objects_.upload_streams(list); }
  /// `view_projection` takes positions that are measured from `origin`.
  void set_camera(const gfx::DrawList& list, const glm::mat4& view_projection, glm::vec3 origin,
                  glm::vec3 billboard_facing);
  void draw(const gfx::ObjectList& list, gfx::RenderQueue queue, FrameStats& stats);

 private:
  /// `billboard` is given for an instanced draw. With a `point_sampled_level`, each pixel takes one
  /// texel of that mipmap level.
  const SurfaceShader& bind_material(const gfx::Material& material, gfx::RenderQueue queue,
                                     std::optional<gfx::BillboardMode> billboard,
                                     std::optional<int> point_sampled_level);
  void bind_albedo(const gfx::Material& material, gfx::RenderQueue queue,
                   std::optional<int> point_sampled_level);
  void set_object(const SurfaceShader& shader, glm::mat4 transform,
                  const gfx::ObjectShading& shading) const;

  GpuResourceCache& resources_;
  ObjectDrawer objects_;
  SurfaceShaders shaders_;
  /// Its size is not a power of two, like an impostor's, so Mesa uses the same shaders for both.
  std::shared_ptr<const gfx::Image> white_ =
      std::make_shared<const gfx::Image>(gfx::Image::filled(3, 3, {}));
  GlSampler point_sampler_;
  GlBuffer frame_uniforms_;
  glm::vec3 origin_{};
};

}  // namespace hairpin::render
