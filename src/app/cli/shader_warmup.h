#pragma once

#include <functional>
#include <future>
#include <span>

#include "app/application.h"
#include "render/renderer.h"

namespace hairpin::app {

// On a first launch, a software driver takes as long to compile its shaders as the game takes to
// load. These functions compile the common shaders while another core loads the game.

/// Returns when `work` is done, or rethrows its exception.
void warm_up_shaders_until(std::future<void> work, render::Renderer& renderer);
/// Calls `show` with the loading screen. Returns when the shaders are compiled or the first screen
/// is loaded, whichever comes first.
void warm_up_shaders_while_loading(Application& app, render::Renderer& renderer,
                                   const std::function<void(std::span<const gfx::DrawList>)>& show);

}  // namespace hairpin::app
