#pragma once

#include "ui/menu/page.h"
#include "ui/painter.h"

namespace hairpin {

/// In the bottom right corner, as tall as it needs to be.
void draw_card(Painter& painter, const Card& card);

/// How much of the picture's right side it covers if it is tall, or else of the bottom, not
/// counting its text.
[[nodiscard]] glm::vec2 room_taken_by(const Card& card, glm::vec2 picture);

}  // namespace hairpin
