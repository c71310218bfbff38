#include "render/pbr/cached_maps.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <utility>

#include "render/gl/projection.h"

namespace hairpin::render {
namespace {

/// A texel is a quarter of a metre, which divides the grid that the map's centre snaps to.
constexpr int ground_map_texels = static_cast<int>(8 * gfx::GroundMap::half_width_m);

/// Returns a matrix for a cached view, which takes positions measured from the frame's camera.
glm::mat4 from_frame(const glm::mat4& matrix, glm::vec3 centre, const PbrUniforms& frame) {
  return glm::translate(matrix, frame.camera - centre);
}

}  // namespace

CascadedShadows::CascadedShadows(const gfx::SceneSettings& settings)
    : texels_(settings.shadow_map_texels),
      dynamic_cascades_(settings.dynamic_cascades),
      atlas_(2 * texels_),
      hills_(texels_) {}

void CascadedShadows::update(const gfx::DrawList& view, PbrUniforms& frame, SurfaceDrawer& drawer,
                             FrameStats& stats) {
  const auto redraw = [&](const gfx::ShadowCascade& cascade, const ShadowMap& map, int quarter) {
    const glm::ivec2 corner = glm::ivec2(quarter % 2, quarter / 2) * texels_;
    glBindFramebuffer(GL_FRAMEBUFFER, map.framebuffer);
    glViewport(corner.x, corner.y, texels_, texels_);
    glScissor(corner.x, corner.y, texels_, texels_);
    glClear(GL_DEPTH_BUFFER_BIT);
    const gfx::ShadowView& sun = cascade.view;
    PbrUniforms seen =
        frame.seen_with(from_frame(sun.projection, sun.centre, frame), sun.towards_sun);
    // The far terrain stays sunk, below the cells that will be drawn when the camera comes near.
    seen.morph_start_m = gfx::TerrainMorph().start_m;
    drawer.set_frame(seen);
    drawer.draw(cascade.objects, gfx::RenderQueue::shadow_caster, SurfacePass::shadow, stats);
    return sun;
  };
  bind_to_unit(TextureUnit::cascade_maps, 0);
  bind_to_unit(TextureUnit::hill_shadow_map, 0);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(1.6F, 4);
  frame.cascade_count = static_cast<int>(std::min(view.cascades.size(), max_cascades));
  for (int index = 0; index < frame.cascade_count; ++index) {
    gfx::ShadowView& sun = cascade_views_[index];
    if (view.cascades[index].dirty) sun = redraw(view.cascades[index], atlas_, index);
    if (view.cascades[index].dirty && index < dynamic_cascades_)
      drawer.draw(view, gfx::RenderQueue::shadow_caster, SurfacePass::shadow, stats);
    frame.to_cascade[index] = from_frame(sun.projection, sun.centre, frame);
    frame.cascade_texel_m[index] = sun.texel_m;
  }
  if (view.hill_shadows.dirty) hill_view_ = redraw(view.hill_shadows, hills_, 0);
  frame.to_hill_shadows = from_frame(hill_view_.projection, hill_view_.centre, frame);
  glDisable(GL_POLYGON_OFFSET_FILL);
  glDisable(GL_SCISSOR_TEST);
  bind_to_unit(TextureUnit::cascade_maps, atlas_.depths);
  bind_to_unit(TextureUnit::hill_shadow_map, hills_.depths);
}

ProbeCube::ProbeCube() {
  bind();
  for (int face = 0; face < 6; ++face)
    glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA16F, texels, texels, 0, GL_RGBA,
                 GL_HALF_FLOAT, nullptr);
  glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_CUBE_MAP, axis, GL_CLAMP_TO_EDGE);
  glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glBindRenderbuffer(GL_RENDERBUFFER, depth_);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, 0, GL_DEPTH_COMPONENT24, texels, texels);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_);
}

void ProbeCube::update(const gfx::ReflectionProbe& probe, const PbrUniforms& frame,
                       const PbrShaders& shaders, SurfaceDrawer& drawer, FrameStats& stats) const {
  bind_to_unit(TextureUnit::probe, 0, GL_TEXTURE_CUBE_MAP);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glViewport(0, 0, texels, texels);
  for (std::size_t face = 0; face < probe.faces.size(); ++face) {
    if (!probe.faces[face].dirty) continue;
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, cube_, 0);
    glClear(GL_DEPTH_BUFFER_BIT);
    const gfx::Camera camera = probe.camera(face);
    drawer.set_frame(frame.seen_with(
        from_frame(view_projection_of(camera, 1), camera.position, frame), -camera.forward()));
    drawer.draw(probe.faces[face].objects, gfx::RenderQueue::opaque, SurfacePass::probe, stats);
    shaders.fill(PbrProgram::probe_sky, stats);
  }
  bind();
  glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
}

GroundMapTarget::GroundMapTarget()
    : colours_(glm::ivec2(ground_map_texels)), shape_(glm::ivec2(ground_map_texels)) {
  constexpr std::array<GLenum, 2> attachments{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
  colours_.attach_depth(depth_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, attachments[1], GL_TEXTURE_2D, shape_.texture, 0);
  glDrawBuffers(attachments.size(), attachments.data());
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

void GroundMapTarget::update(const gfx::GroundMap& map, const PbrUniforms& frame,
                             SurfaceDrawer& drawer, FrameStats& stats) {
  if (!map.dirty) return;
  constexpr float half_m = gfx::GroundMap::half_width_m;
  centre_ = map.centre;
  colours_.begin();
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  const glm::mat4 from_above = glm::ortho(-half_m, half_m, -half_m, half_m, -half_m, half_m) *
                               glm::lookAt(glm::vec3(0), {0, -1, 0}, {0, 0, -1});
  PbrUniforms seen = frame.seen_with(from_above, {0, 0, 1});
  seen.texture_origin += centre_ - frame.camera;
  seen.camera = centre_;
  drawer.set_frame(seen);
  for (const gfx::RenderQueue queue : {gfx::RenderQueue::terrain, gfx::RenderQueue::decal})
    drawer.draw(map.objects, queue, SurfacePass::ground_map, stats);
}

void GroundMapTarget::bind() const {
  bind_to_unit(TextureUnit::source, colours_.texture);
  bind_to_unit(TextureUnit::second_source, shape_.texture);
}

}  // namespace hairpin::render
