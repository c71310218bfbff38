#include "render/pbr/pbr_pipeline.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <optional>

#include "render/gl/device_info.h"
#include "render/pbr/eye_adaptation.h"
#include "render/pbr/ground_scatter.h"
#include "render/pbr/lens_passes.h"
#include "render/pbr/pbr_warmup.h"
#include "render/pbr/screen_targets.h"

namespace hairpin::render {
namespace {

constexpr std::array solid_queues{gfx::RenderQueue::opaque, gfx::RenderQueue::terrain,
                                  gfx::RenderQueue::distant};
constexpr float shutter_s = 1.0F / 600, panning_shutter_s = 1.0F / 160;
constexpr float bloom_fraction = 0.03F;

/// What one view keeps from frame to frame.
struct PbrView {
  explicit PbrView(const gfx::SceneSettings& settings) : shadows(settings) {}

  SkyLighting lighting;
  CascadedShadows shadows;
  ProbeCube probe;
  GroundMapTarget ground_map;
  EyeAdaptation adaptation;
  std::optional<ScreenTargets> screen;
  std::optional<LensPasses> lens;
};

void set_depth(GLenum test, bool writes) {
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(test);
  glDepthMask(writes ? GL_TRUE : GL_FALSE);
}

/// The scene's alpha holds how wet the ground is, or marks a car. Only opaque surfaces set it.
void set_colour_writes(bool colour, bool alpha) { glColorMask(colour, colour, colour, alpha); }

bool is_still(const gfx::DrawList& view) { return view.lens && view.lens->is_still; }

bool shows_water(const gfx::DrawList& view) {
  return std::ranges::any_of(view.meshes, [](const gfx::ObjectList::MeshDraw& draw) {
    return draw.part->material.shading == gfx::Shading::water;
  });
}

class PbrPipeline : public Pipeline {
 public:
  explicit PbrPipeline(const PbrSettings& settings) : settings_(settings) {
    constexpr GLenum seamless_cube_maps = 0x884F;
    if (is_core_profile()) glEnable(seamless_cube_maps);
    // The basic pipeline may have used this context.
    glBindSampler(0, 0);
  }

  void draw_world(std::span<const gfx::DrawList> views, const FrameTarget& target,
                  const gfx::EffectChoices& effects, FrameStats& stats) override {
    effects_ = effects;
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (views.data() == warmup_.lists().data()) {
      // It must not spoil the maps that a real view has cached.
      effects_.fill(gfx::EffectChoice::on);
      PbrView scratch({.shadow_map_texels = 16});
      draw_view(views.front(), scratch, target, stats);
      return;
    }
    for (std::size_t index = 0; index < views.size(); ++index) {
      if (!views[index].shows_world() && views[index].streams.empty()) continue;
      while (views_.size() <= index) views_.emplace_back(settings_.scene);
      draw_view(views[index], views_[index], target, stats);
    }
  }

  void set_quality(gfx::Quality quality) override {
    settings_ = pbr_settings_for(quality);
    views_.clear();
  }

  [[nodiscard]] std::size_t target_bytes() const override {
    std::size_t bytes = layers_.bytes();
    for (const PbrView& view : views_) {
      bytes += view.shadows.bytes() + ProbeCube::bytes() + view.ground_map.bytes() +
               (view.screen ? view.screen->bytes() : 0);
    }
    return bytes;
  }

  [[nodiscard]] GpuResourceCache& resources() override { return resources_; }

  [[nodiscard]] std::span<const gfx::DrawList> warmup_lists(WarmupPhase phase) const override {
    return phase == WarmupPhase::first_frames ? warmup_.lists() : std::span<const gfx::DrawList>();
  }

 private:
  [[nodiscard]] bool has(gfx::Effect effect) const { return settings_.has(effect, effects_); }

  void draw_view(const gfx::DrawList& view, PbrView& kept, const FrameTarget& target,
                 FrameStats& stats) {
    const gfx::Viewport port = target.scaled(view.viewport);
    const glm::ivec2 size = glm::max(glm::ivec2(port.width, port.height), 1);
    const int samples = has(gfx::Effect::anti_aliasing) ? settings_.msaa_samples : 0;
    if (!kept.screen || !kept.screen->fits(size, samples)) kept.screen.emplace(size, samples);
    const ScreenTargets& screen = *kept.screen;

    stats.begin_pass("sky light");
    PbrUniforms frame = begin_view(view, kept, size);
    cached_passes(view, kept, frame, stats);
    glFrontFace(view.camera.mirrored ? GL_CW : GL_CCW);
    drawer_.set_frame(frame);
    depth_pass(view, screen.scene, stats);
    screen.draw_screen_light(frame, shaders_, stats);
    stats.begin_pass("clouds");
    screen.draw_clouds(shaders_, stats);
    opaque_pass(view, kept, frame, stats);
    reflection_pass(view, screen.scene, stats);
    transparent_pass(view, stats);

    stats.begin_pass("bloom");
    screen.scene.resolve(GL_COLOR_BUFFER_BIT);
    lens_passes(view, kept, stats);
    // A disc's artists drew their own glows, and a map or a preview should have none.
    const bool blooms = has(gfx::Effect::bloom) && view.environment.sky;
    if (blooms) screen.draw_bloom(shaders_, stats);
    stats.begin_pass("tone mapping");
    if (is_still(view)) kept.adaptation.cut();
    kept.adaptation.update(view.environment.time_s, shaders_, stats);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    set_gl_viewport(port, target.height);
    shaders_.fill(PbrProgram::tone_map, stats,
                  {blooms ? bloom_fraction : 0, view.pan_distance_m,
                   view.lens ? view.lens->exposure_stops : 0, 0});
    glActiveTexture(GL_TEXTURE0);
  }

  /// Binds the sky and the textures that every pass shares, and returns the view's uniforms.
  PbrUniforms begin_view(const gfx::DrawList& view, PbrView& kept, glm::ivec2 size) {
    const SkyLight& light = kept.lighting.update(view.lights.sun, view.environment);
    bind_to_unit(TextureUnit::sky_view, sky_view_.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, SkyView::columns, SkyView::rows, 0, GL_RGBA,
                 GL_FLOAT, light.view.texels.data());
    layers_.bind();
    kept.screen->scene.bind_textures();
    kept.probe.bind();
    drawer_.upload_streams(view);

    PbrUniforms frame = PbrUniforms::of(view, light);
    const bool reflects = has(gfx::Effect::reflections);
    frame.viewport = size;
    frame.pixel_rad = 2 * std::tan(view.camera.vertical_fov_rad / 2) / size.y;
    if (has(gfx::Effect::motion_blur) && !is_still(view))
      frame.shutter_travel_m =
          view.camera_velocity * (view.pan_distance_m > 0 ? panning_shutter_s : shutter_s);
    frame.lamp_count = std::min(frame.lamp_count, settings_.lamps);
    frame.shadow_taps = settings_.shadow_filter_taps;
    frame.cloud_steps = view.environment.sky ? settings_.cloud_steps : 0;
    frame.occlusion_taps = has(gfx::Effect::ambient_occlusion) ? settings_.occlusion_taps : 0;
    frame.reflection_steps = reflects ? settings_.reflection_steps : 0;
    frame.shaft_steps = has(gfx::Effect::light_shafts) && view.environment.sky ? 20 : 0;
    frame.has_probe =
        reflects && std::ranges::any_of(view.probe.faces, &gfx::CachedView::dirty) ? 1 : 0;
    return frame;
  }

  void cached_passes(const gfx::DrawList& view, PbrView& kept, PbrUniforms& frame,
                     FrameStats& stats) {
    stats.begin_pass("shadows");
    set_depth(GL_LEQUAL, true);
    glFrontFace(GL_CCW);
    kept.shadows.update(view, frame, drawer_, stats);
    stats.begin_pass("reflection probe");
    if (frame.has_probe != 0) kept.probe.update(view.probe, frame, shaders_, drawer_, stats);
    stats.begin_pass("grass");
    kept.ground_map.update(view.ground_map, frame, drawer_, stats);
  }

  /// With the depth known, each pixel is shaded once, however many leaves lie behind it.
  void depth_pass(const gfx::DrawList& view, const SceneTarget& scene, FrameStats& stats) {
    stats.begin_pass("depth");
    scene.begin();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    set_colour_writes(false, false);
    for (const gfx::RenderQueue queue : solid_queues)
      drawer_.draw(view, queue,
                   scene.samples() > 0 ? SurfacePass::multisampled_depth : SurfacePass::depth,
                   stats);
    set_colour_writes(true, true);
    scene.resolve(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
  }

  void opaque_pass(const gfx::DrawList& view, const PbrView& kept, const PbrUniforms& frame,
                   FrameStats& stats) {
    kept.screen->scene.begin();
    if (has(gfx::Effect::grass) && view.environment.sky) {
      stats.begin_pass("grass");
      set_depth(GL_LESS, true);
      scatter_.draw(settings_, frame, kept.ground_map, shaders_, resources_, stats);
    }
    stats.begin_pass("opaque");
    set_depth(GL_EQUAL, false);
    for (const gfx::RenderQueue queue : solid_queues)
      drawer_.draw(view, queue, SurfacePass::colour, stats);
    stats.begin_pass("sky");
    set_depth(GL_LEQUAL, false);
    shaders_.fill(PbrProgram::sky, stats);
    set_colour_writes(true, false);
    drawer_.draw(view, gfx::RenderQueue::sky, SurfacePass::colour, stats);
    stats.begin_pass("opaque");
    draw_decals(view, SurfacePass::colour, stats);
  }

  void draw_decals(const gfx::DrawList& view, SurfacePass pass, FrameStats& stats) {
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-2, -8);
    drawer_.draw(view, gfx::RenderQueue::decal, pass, stats);
    glDisable(GL_POLYGON_OFFSET_FILL);
  }

  /// Wet ground and water reflect what has been drawn so far, and water shows its bed.
  void reflection_pass(const gfx::DrawList& view, const SceneTarget& scene, FrameStats& stats) {
    const bool is_wet = view.environment.wetness > 0;
    if (!is_wet && !shows_water(view)) return;
    stats.begin_pass("water");
    set_colour_writes(true, true);
    scene.resolve(GL_COLOR_BUFFER_BIT);
    scene.begin();
    set_colour_writes(true, false);
    if (is_wet) {
      // The pass lies at the far plane, so this test leaves out the sky.
      set_depth(GL_GREATER, false);
      glEnable(GL_BLEND);
      glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
      shaders_.fill(PbrProgram::wet_reflections, stats);
    }
    set_depth(GL_LEQUAL, true);
    for (const gfx::RenderQueue queue : solid_queues)
      drawer_.draw(view, queue, SurfacePass::water, stats);
    set_depth(GL_LEQUAL, false);
    draw_decals(view, SurfacePass::water, stats);
  }

  void transparent_pass(const gfx::DrawList& view, FrameStats& stats) {
    stats.begin_pass("transparent");
    drawer_.draw(view, gfx::RenderQueue::transparent, SurfacePass::colour, stats);
    // A depth pre-pass keeps a ghost's inner surfaces from showing through it.
    set_depth(GL_LEQUAL, true);
    set_colour_writes(false, false);
    drawer_.draw(view, gfx::RenderQueue::ghost, SurfacePass::depth, stats);
    set_depth(GL_EQUAL, true);
    set_colour_writes(true, false);
    drawer_.draw(view, gfx::RenderQueue::ghost, SurfacePass::colour, stats);
    set_colour_writes(true, true);
    glDisable(GL_DEPTH_TEST);
  }

  void lens_passes(const gfx::DrawList& view, PbrView& kept, FrameStats& stats) const {
    if (!is_still(view) && !(view.lens && has(gfx::Effect::depth_of_field))) {
      kept.lens.reset();
      return;
    }
    if (!kept.lens) kept.lens.emplace();
    // The pre-pass has no grass or water in it.
    kept.screen->scene.resolve(GL_DEPTH_BUFFER_BIT);
    kept.lens->draw(view, kept.screen->scene.size(), shaders_, stats);
  }

  PbrSettings settings_;
  gfx::EffectChoices effects_{};
  GpuResourceCache resources_{UploadFor::hardware};
  PbrShaders shaders_;
  DetailLayers layers_{shaders_};
  SurfaceDrawer drawer_{shaders_, layers_, resources_};
  GroundScatter scatter_;
  TextureTarget sky_view_{{SkyView::columns, SkyView::rows}};
  std::deque<PbrView> views_;
  PbrWarmup warmup_;
};

}  // namespace

gfx::SceneSettings pbr_scene_settings(gfx::Quality quality) {
  return pbr_settings_for(quality).scene;
}

std::unique_ptr<Pipeline> create_pbr_pipeline(gfx::Quality quality) {
  return std::make_unique<PbrPipeline>(pbr_settings_for(quality));
}

}  // namespace hairpin::render
