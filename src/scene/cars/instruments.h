#pragma once

#include <glm/glm.hpp>

#include "draw/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// The gear, the speed and the rev lights. Its x runs from -1 to 1, and its y from -0.5 to 0.5.
void draw_display(const CarView& car, const glm::mat4& place, DrawList& list);

/// A dial of radius 1, marked in thousands.
void draw_rev_counter(const CarView& car, const glm::mat4& place, DrawList& list);

}  // namespace hairpin
