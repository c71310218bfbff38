#include "render/basic/basic_pipeline.h"

#include <glm/glm.hpp>

#include <cstddef>
#include <optional>
#include <vector>

#include "render/basic/basic_settings.h"
#include "render/basic/exposure_pass.h"
#include "render/basic/queue_drawer.h"
#include "render/basic/shader_warmup.h"
#include "render/gl/api.h"
#include "render/gl/commands.h"
#include "render/gl/device_info.h"
#include "render/gl/projection.h"
#include "render/gl/render_targets.h"

namespace hairpin::render {
namespace {

void clear_buffers(GLbitfield buffers, glm::vec3 colour = {}) {
  glDepthMask(GL_TRUE);
  glClearColor(colour.r, colour.g, colour.b, 1);
  glClear(buffers);
}

/// The sky dome ends just under the horizon, so each view is cleared to its own horizon colour. The
/// first view clears the whole frame.
void clear_pass(const gfx::DrawList& view, bool is_first, const FrameTarget& target) {
  if (is_first) {
    clear_buffers(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT,
                  view.shows_world() ? view.environment.horizon : glm::vec3());
  } else if (view.shows_world()) {
    const gfx::Viewport port = target.scaled(view.viewport);
    glEnable(GL_SCISSOR_TEST);
    glScissor(port.x, bottom_row(port, target.height), port.width, port.height);
    clear_buffers(GL_COLOR_BUFFER_BIT, view.environment.horizon);
    glDisable(GL_SCISSOR_TEST);
  }
}

void bind_shadow_map(GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + shadow_map_unit);
  glBindTexture(GL_TEXTURE_2D, texture);
  glActiveTexture(GL_TEXTURE0 + albedo_unit);
}

class BasicPipeline : public Pipeline {
 public:
  void draw_world(std::span<const gfx::DrawList> views, const FrameTarget& target,
                  const gfx::EffectChoices& /*effects*/, FrameStats& stats) override {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    for (std::size_t index = 0; index < views.size(); ++index) {
      const gfx::DrawList& view = views[index];
      stats.begin_pass("shadows");
      drawer_.upload_streams(view);
      if (view.shows_world()) shadow_pass(view, index, stats);
      stats.begin_pass("opaque");
      glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
      clear_pass(view, index == 0, target);
      if (!view.shows_world() && view.streams.empty()) continue;
      begin_view(view, target);
      opaque_pass(view, stats);
      stats.begin_pass("transparent");
      blended_pass(view, stats);
      ghost_pass(view, stats);
      if (view.lens && view.lens->exposure_stops != 0)
        (exposure_ ? *exposure_ : exposure_.emplace()).draw(view.lens->exposure_stops);
    }
  }

  [[nodiscard]] std::size_t target_bytes() const override {
    return shadow_maps_.size() * 2 * basic_settings.shadow_map_texels *
           basic_settings.shadow_map_texels;
  }

  [[nodiscard]] GpuResourceCache& resources() override { return resources_; }

  [[nodiscard]] std::span<const gfx::DrawList> warmup_lists(WarmupPhase phase) const override {
    return (phase == WarmupPhase::loading ? loading_warmup_ : first_frames_warmup_).lists();
  }

 private:
  /// Redraws the view's shadow map if it is dirty, and binds it for the passes that follow.
  void shadow_pass(const gfx::DrawList& view, std::size_t index, FrameStats& stats) {
    const int texels = basic_settings.shadow_map_texels;
    while (shadow_maps_.size() <= index) shadow_maps_.emplace_back(texels);
    if (!view.cascades.empty() && view.cascades.front().dirty) {
      const gfx::ShadowView& sun = view.cascades.front().view;
      // llvmpipe keeps each batch of commands until it needs that memory again. While it keeps a
      // shadow map's batch, every change of texture stalls. Finishing releases the batch at once.
      if (on_llvmpipe_) glFinish();
      bind_shadow_map(0);
      glBindFramebuffer(GL_FRAMEBUFFER, shadow_maps_[index].framebuffer);
      glViewport(0, 0, texels, texels);
      clear_buffers(GL_DEPTH_BUFFER_BIT);
      drawer_.set_camera(view, sun.projection, sun.centre, sun.towards_sun);
      glEnable(GL_POLYGON_OFFSET_FILL);
      glPolygonOffset(2, 12);
      drawer_.draw(view, gfx::RenderQueue::shadow_caster, stats);
      drawer_.draw(view.cascades.front().objects, gfx::RenderQueue::shadow_caster, stats);
      glDisable(GL_POLYGON_OFFSET_FILL);
      if (on_llvmpipe_) glFinish();
    }
    bind_shadow_map(shadow_maps_[index].depths);
  }

  void begin_view(const gfx::DrawList& view, const FrameTarget& target) {
    const gfx::Camera& camera = view.camera;
    set_gl_viewport(target.scaled(view.viewport), target.height);
    glFrontFace(camera.mirrored ? GL_CW : GL_CCW);
    drawer_.set_camera(view, view_projection_of(camera, view.viewport.aspect()), camera.position,
                       -camera.forward());
  }

  /// The order is roughly front to back, so that the depth test rejects most hidden pixels.
  void opaque_pass(const gfx::DrawList& view, FrameStats& stats) {
    glDepthMask(GL_TRUE);
    for (const gfx::RenderQueue queue :
         {gfx::RenderQueue::opaque, gfx::RenderQueue::terrain, gfx::RenderQueue::distant})
      drawer_.draw(view, queue, stats);
  }

  /// Draws what writes no depth: the sky in the uncovered pixels, then decals and transparent
  /// objects.
  void blended_pass(const gfx::DrawList& view, FrameStats& stats) {
    glDepthMask(GL_FALSE);
    drawer_.draw(view, gfx::RenderQueue::sky, stats);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-2, -8);
    drawer_.draw(view, gfx::RenderQueue::decal, stats);
    glDisable(GL_POLYGON_OFFSET_FILL);
    drawer_.draw(view, gfx::RenderQueue::transparent, stats);
  }

  /// A depth pre-pass keeps a ghost's inner surfaces from showing through it.
  void ghost_pass(const gfx::DrawList& view, FrameStats& stats) {
    glDepthMask(GL_TRUE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawer_.draw(view, gfx::RenderQueue::ghost, stats);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    drawer_.draw(view, gfx::RenderQueue::ghost, stats);
  }

  bool on_llvmpipe_ = renderer_is_among({"llvmpipe"});
  GpuResourceCache resources_{UploadFor::software};
  QueueDrawer drawer_{resources_};
  std::vector<ShadowMap> shadow_maps_;  ///< One for each view.
  std::optional<ExposurePass> exposure_;
  ShaderWarmup loading_warmup_{WarmupPhase::loading};
  ShaderWarmup first_frames_warmup_{WarmupPhase::first_frames};
};

}  // namespace

gfx::SceneSettings basic_scene_settings(gfx::Quality /*quality*/) { return basic_settings; }

std::unique_ptr<Pipeline> create_basic_pipeline(gfx::Quality /*quality*/) {
  return std::make_unique<BasicPipeline>();
}

}  // namespace hairpin::render
