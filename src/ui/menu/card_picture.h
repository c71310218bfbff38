#pragma once

#include "ui/menu/page.h"
#include "ui/painter.h"

namespace hairpin {

/// In the bottom right corner, as tall as it needs to be.
void draw_card(Painter& painter, const Card& card);

/// How much of the picture's right side it covers from top to bottom: none, unless it is tall.
[[nodiscard]] float width_hidden_by(const Card& card, glm::vec2 picture);

}  // namespace hairpin
