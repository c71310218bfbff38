#pragma once

#include "ui/menu/layout.h"
#include "ui/menu/page.h"
#include "ui/painter.h"

namespace hairpin::ui {

/// `arrival` runs up to 1 as the page slides in.
void draw_page(Painter& painter, const Page& page, const Layout& layout, std::size_t focus,
               std::size_t first_shown, float arrival);

/// -1 or 1 if `place` is on the left or the right arrow of an item that can be adjusted; otherwise
/// 0.
[[nodiscard]] int arrow_at(const Box& item, glm::vec2 place);

/// In the bottom right corner, as tall as it needs to be.
void draw_card(Painter& painter, const Card& card);

/// How much of the picture's right side it covers if it is tall, or else of the bottom, not
/// counting its text.
[[nodiscard]] glm::vec2 room_taken_by(const Card& card, glm::vec2 picture);

}  // namespace hairpin::ui
