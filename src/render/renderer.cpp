#include "render/renderer.h"

#include <GLES3/gl3.h>

#include <algorithm>
#include <array>

#include "render/basic/basic_pipeline.h"
#include "render/gl/device_info.h"
#include "render/gl/render_targets.h"
#include "render/gl/resource_cache.h"
#include "render/overlay/overlay_pass.h"

namespace hairpin::render {
namespace {

/// The pipeline of each quality, from low to high.
constexpr std::array pipeline_of_quality{basic_pipeline, basic_pipeline, basic_pipeline};
static_assert(pipeline_of_quality.size() == count_of<gfx::Quality>);

}  // namespace

Renderer::Renderer(gfx::Quality quality)
    : quality_(quality),
      pipeline_(pipeline_of_quality[index_of(quality)].create(quality)),
      overlay_(std::make_unique<OverlayPass>(pipeline_->resources())),
      loading_warmups_(pipeline_->warmup_lists(WarmupPhase::loading)),
      first_frame_warmups_(pipeline_->warmup_lists(WarmupPhase::first_frames)) {}

Renderer::~Renderer() = default;

FrameStats Renderer::draw(std::span<const gfx::DrawList> views, const FrameTarget& target) {
  FrameStats stats;
  pipeline_->draw_world(views, target, stats);
  overlay_->draw(views, target, stats);
  pipeline_->end_frame(target);
  pipeline_->resources().evict();
  return stats;
}

bool Renderer::draw_next_warmup(std::span<const gfx::DrawList>& pending,
                                const FrameTarget& target) {
  if (pending.empty()) return false;
  draw(pending.first(1), target);
  pending = pending.subspan(1);
  return true;
}

bool Renderer::warm_up_shader() { return draw_next_warmup(loading_warmups_, {0, 1, 1}); }

FrameStats Renderer::present(std::span<const gfx::DrawList> views, int width, int height) {
  const FrameTarget window{0, width, height};
  if (world_seen_) draw_next_warmup(first_frame_warmups_, window);
  world_seen_ = std::ranges::any_of(views, &gfx::DrawList::shows_world);
  return draw(views, window);
}

gfx::Image Renderer::capture(std::span<const gfx::DrawList> views, int width, int height) {
  const ColourTarget target(width, height, 0);
  draw(views, {target.framebuffer(), width, height});
  return target.read();
}

void Renderer::finish() { glFinish(); }

gfx::SceneSettings scene_settings_for(gfx::Quality quality) {
  return pipeline_of_quality[index_of(quality)].scene_settings(quality);
}

gfx::Quality suggested_quality() {
  if (is_software_renderer() || renderer_is_among({"Mali", "PowerVR", "V3D"}))
    return gfx::Quality::low;
  return renderer_is_among({"Intel", "Adreno", "Apple GPU"}) ? gfx::Quality::medium
                                                             : gfx::Quality::high;
}

}  // namespace hairpin::render
