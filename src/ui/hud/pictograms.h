#pragma once

#include <glm/glm.hpp>

#include <span>
#include <string_view>

#include "ui/painter.h"

namespace hairpin::ui {

/// Draws a pictogram of assets/note_signs.toml in a square of `side`. `flipped` swaps left and
/// right.
void draw_pictogram(Painter& painter, std::string_view name, glm::vec2 middle, float side,
                    bool flipped = false);

/// Strokes a path and ends it in an arrowhead, whose tip is `arrowhead_length` widths beyond it.
void draw_arrow(Painter& painter, std::span<const glm::vec2> path, float width, Rgba colour);
inline constexpr float arrowhead_length = 2;

}  // namespace hairpin::ui
