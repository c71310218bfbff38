#include "app/cli/shader_warmup.h"

#include <atomic>
#include <chrono>

#include "core/jobs.h"

namespace hairpin::app {
namespace {

void warm_up_shaders_during(const std::future<void>& work, render::Renderer& renderer) {
  while (work.wait_for(std::chrono::seconds(0)) == std::future_status::timeout &&
         renderer.warm_up_shader()) {
  }
}

}  // namespace

void warm_up_shaders_until(std::future<void> work, render::Renderer& renderer) {
  {
    const ReservedCore compiling;
    warm_up_shaders_during(work, renderer);
  }
  work.get();
}

void warm_up_shaders_while_loading(
    Application& app, render::Renderer& renderer,
    const std::function<void(std::span<const gfx::DrawList>)>& show) {
  // The loading screen uses only the font, which the loading thread does not change.
  const std::span<const gfx::DrawList> picture = app.picture();
  std::atomic<bool> warming_up = true;
  auto loading = run_async([&] {
    while (warming_up && app.is_loading() && app.frame({}, {})) {
    }
  });
  {
    const ReservedCore compiling;
    show(picture);
    warm_up_shaders_during(loading, renderer);
  }
  warming_up = false;
  loading.get();
}

}  // namespace hairpin::app
