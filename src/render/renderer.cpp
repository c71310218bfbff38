#include "render/renderer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "render/basic/basic_pipeline.h"
#include "render/gl/api.h"
#include "render/gl/device_info.h"
#include "render/gl/pass_timer.h"
#include "render/gl/render_targets.h"
#include "render/gl/resource_cache.h"
#include "render/overlay/overlay_pass.h"
#include "render/pbr/pbr_pipeline.h"

namespace hairpin::render {
namespace {

/// The pipeline of each quality, from low to high.
constexpr std::array pipeline_of_quality{basic_pipeline, pbr_pipeline, pbr_pipeline};
static_assert(pipeline_of_quality.size() == count_of<gfx::Quality>);

}  // namespace

Renderer::Renderer(gfx::Quality quality)
    : quality_(quality),
      pipeline_(pipeline_of_quality[index_of(quality)].create(quality)),
      overlay_(std::make_unique<OverlayPass>(pipeline_->resources())),
      loading_warmups_(pipeline_->warmup_lists(WarmupPhase::loading)),
      first_frame_warmups_(pipeline_->warmup_lists(WarmupPhase::first_frames)) {}

Renderer::~Renderer() = default;

bool Renderer::try_set_quality(gfx::Quality quality) {
  if (pipeline_of_quality[index_of(quality)].create !=
      pipeline_of_quality[index_of(quality_)].create)
    return false;
  quality_ = quality;
  pipeline_->set_quality(quality);
  return true;
}

FrameStats Renderer::draw(std::span<const gfx::DrawList> views, const FrameTarget& target,
                          PassTimer* timer) {
  FrameStats stats{.timer = timer};
  if (scale_percent == 100 || std::ranges::none_of(views, &gfx::DrawList::shows_world)) {
    pipeline_->draw_world(views, target, effects, stats);
  } else {
    draw_scaled_world(views, target, stats);
  }
  stats.begin_pass("overlay");
  overlay_->draw(views, target, stats);
  pipeline_->resources().evict();
  return stats;
}

void Renderer::draw_scaled_world(std::span<const gfx::DrawList> views, const FrameTarget& target,
                                 FrameStats& stats) {
  constexpr float max_side_pixels = 8000;
  FrameTarget world{.scale = std::min(scale_percent / 100.0F,
                                      max_side_pixels / std::max(target.width, target.height))};
  const gfx::Viewport whole = world.scaled({0, 0, target.width, target.height});
  if (!scaled_world_ || !scaled_world_->has_size(whole.width, whole.height))
    scaled_world_ = std::make_unique<ColourTarget>(whole.width, whole.height);
  world = {scaled_world_->framebuffer(), whole.width, whole.height, world.scale};
  pipeline_->draw_world(views, world, effects, stats);
  stats.begin_pass("upscale");
  scaled_world_->copy_to(target.framebuffer, target.width, target.height);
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

std::vector<PassTime> Renderer::profile(std::span<const gfx::DrawList> views, int width,
                                        int height) {
  GlPassTimer timer;
  draw(views, {0, width, height}, &timer);
  return timer.finish();
}

std::size_t Renderer::texture_bytes() const {
  return pipeline_->target_bytes() + pipeline_->resources().texture_bytes();
}

gfx::Image Renderer::capture(std::span<const gfx::DrawList> views, int width, int height) {
  const ColourTarget target(width, height);
  draw(views, {target.framebuffer(), width, height});
  return target.read();
}

void Renderer::finish() { glFinish(); }

void Renderer::acquire_back_buffer() {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

gfx::SceneSettings scene_settings_for(gfx::Quality quality) {
  return pipeline_of_quality[index_of(quality)].scene_settings(quality);
}

gfx::Quality highest_quality() {
  return has_float_targets() ? gfx::Quality::high : gfx::Quality::low;
}

gfx::Quality first_quality() {
  return is_software_renderer() ? gfx::Quality::low : highest_quality();
}

std::string driver_description() {
  return fmt::format("{}, {}", gl_text(GL_RENDERER), gl_text(GL_VERSION));
}

}  // namespace hairpin::render
