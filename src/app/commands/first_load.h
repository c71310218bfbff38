#pragma once

#include "app/game.h"
#include "render/renderer.h"

namespace hairpin {

/// Has the graphics driver build the common shaders, while another core goes on loading the game's
/// first screen. It returns when either is done. On a first launch the two take about as long.
void rehearse_while_loading(Game& game, Renderer& renderer);

}  // namespace hairpin
