#pragma once

#include <functional>

#include "app/game.h"
#include "render/renderer.h"

namespace hairpin {

/// Calls `open` and loads what it opens on another core, while this one has the graphics driver
/// build the shaders. On a first launch the two take about as long. Throws what `open` does.
void load_first_screen(Game& game, const std::function<void(Game&)>& open, Renderer& renderer);

}  // namespace hairpin
