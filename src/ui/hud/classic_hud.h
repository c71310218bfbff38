#pragma once

#include <optional>
#include <span>

#include "ui/hud/hud.h"

// The parts of the HUD that are drawn with the art of `Painter::presentation`.

namespace hairpin::ui {

/// Draws the rev counter, the gear and the speed, and returns their height. If there is no art for
/// them, it draws and returns nothing. The counter `dial` is whichever kind the car has.
std::optional<float> draw_classic_gauges(Painter& painter, const Hud& hud, RevCounter counter);

/// Draws a sign for the next call, and for any call that is linked to it, centred on `top`.
void draw_classic_notes(Painter& painter, const content::Presentation::Signs& signs,
                        std::span<const content::PaceNote> called, const view::CarView& car,
                        glm::vec2 top);

}  // namespace hairpin::ui
