#pragma once

#include <functional>
#include <future>
#include <span>

#include "app/application.h"
#include "render/renderer.h"

namespace hairpin::app {

// On a first launch a software driver takes as long to build its shaders as the game takes to load.
// So these have it build the common ones, while another core goes on with the game.

/// Returns when `work` is done, or throws what that threw.
void warm_up_shaders_until(std::future<void> work, render::Renderer& renderer);
/// Has `show` put up the loading picture. Returns when either the shaders are built or the game's
/// first screen is loaded.
void warm_up_shaders_while_loading(Application& app, render::Renderer& renderer,
                                   const std::function<void(std::span<const gfx::DrawList>)>& show);

}  // namespace hairpin::app
