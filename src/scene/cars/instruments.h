#pragma once

#include <glm/glm.hpp>

#include "gfx/draw_list.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// Draws the gear, the speed and the rev lights. In the space of `place`, x runs from -1 to 1 and y
/// from -0.5 to 0.5.
void draw_display(const view::CarView& car, const glm::mat4& place, gfx::DrawList& list);

/// Draws a dial of radius 1, marked in thousands of rpm.
void draw_rev_counter(const view::CarView& car, const glm::mat4& place, gfx::DrawList& list);

}  // namespace hairpin::scene
