#pragma once

#include "content/presentation.h"
#include "ui/painter.h"

namespace hairpin::ui {

/// Draws the map as a square whose top left corner is `low`. It borrows the map's pictures.
void draw_dot_map(Painter& painter, const content::DotMap& map, glm::vec2 low, float side);

}  // namespace hairpin::ui
