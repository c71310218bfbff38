#pragma once

#include <glm/glm.hpp>

#include "content/route.h"
#include "ui/painter.h"
#include "view/car_view.h"

namespace hairpin {

/// Draws the co-driver's present calls side by side, centred on `top`.
void draw_pace_notes(Painter& painter, const Route& route, const CarView& car, glm::vec2 top);

}  // namespace hairpin
