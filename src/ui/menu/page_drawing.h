#pragma once

#include "ui/menu/layout.h"
#include "ui/menu/page.h"
#include "ui/painter.h"

namespace hairpin::ui {

/// `arrival` runs up to 1 as the page slides in.
void draw_page(Painter& painter, const Page& page, const Layout& layout, std::size_t focus,
               float arrival);

/// Returns -1 or 1 if `place` is on an adjustable item's left or right arrow, and otherwise 0.
[[nodiscard]] int arrow_at(const Box& item, glm::vec2 place);

/// Draws a card in the bottom right corner of `room`, as tall as its content.
void draw_card(Painter& painter, const Card& card, const Box& room);
/// Does the same, but makes the card smaller if it does not fit.
void draw_fitted_card(const Painter& painter, const Card& card, const Box& room);

/// Returns the width that a tall card covers on the right, or the height that any other covers at
/// the bottom. The card's text is not counted.
[[nodiscard]] glm::vec2 space_taken_by(const Card& card, const Box& room);

}  // namespace hairpin::ui
