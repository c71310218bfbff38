#include "app/window_renderer.h"

#include <fmt/format.h>

#include "core/error.h"

namespace hairpin::app {

render::Renderer& WindowRenderer::with_quality(gfx::Quality quality) {
  if (refusal_) quality = gfx::Quality::low;
  if (renderer_ && (renderer_->quality() == quality || renderer_->try_set_quality(quality)))
    return *renderer_;
  try {
    return renderer_.emplace(quality);
  } catch (const Error& error) {
    if (quality == gfx::Quality::low) throw;
    refusal_ = error.what();
    return renderer_.emplace(gfx::Quality::low);
  }
}

void WindowRenderer::fit_to(Application& app) {
  render::Renderer& renderer = with_quality(app.quality());
  renderer.effects = app.menu_context().settings.effects;
  app.take_photo([&renderer](std::span<const gfx::DrawList> lists, glm::ivec2 size) {
    renderer.scale_percent = 100;
    return renderer.capture(lists, size.x, size.y);
  });
  renderer.scale_percent = app.render_scale_percent();
  if (refusal_ && app.adaptive.highest() != gfx::Quality::low) {
    app.adaptive = AdaptiveQuality(gfx::Quality::low, gfx::Quality::low);
    app.menu_context().log(fmt::format("the quality is now low, because {}", *refusal_));
  }
}

void WindowRenderer::present(std::span<const gfx::DrawList> picture, glm::ivec2 size) {
  if (!renderer_) return;
  try {
    renderer_->present(picture, size.x, size.y);
  } catch (const Error& error) {
    if (renderer_->quality() == gfx::Quality::low) throw;
    refusal_ = error.what();
  }
}

}  // namespace hairpin::app
