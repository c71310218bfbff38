#pragma once

#include <glm/glm.hpp>

#include <span>

#include "content/stage/route.h"
#include "ui/painter.h"
#include "view/car_view.h"

namespace hairpin::ui {

/// Draws the first `called` notes that the car has not passed, side by side and centred on `top`.
void draw_pace_notes(Painter& painter, std::span<const content::PaceNote> called,
                     const view::CarView& car, glm::vec2 top);

}  // namespace hairpin::ui
