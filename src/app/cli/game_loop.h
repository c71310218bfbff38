#pragma once

#include <optional>

#include "app/application.h"
#include "app/window_renderer.h"
#include "platform/sdl/window.h"

namespace hairpin::app {

[[nodiscard]] platform::VideoMode video_mode_of(const ui::Settings& settings);

/// Runs the game in a window until the player quits. It replaces the renderer when the quality
/// changes.
void run_game_loop(Application& app, platform::Window& window, WindowRenderer& renderer);

}  // namespace hairpin::app
