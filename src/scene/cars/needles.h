#pragma once

#include <glm/glm.hpp>

#include <span>

#include "content/visuals/car_visuals.h"
#include "gfx/draw_list.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// Draws the needles of a car's own dials. Each sweeps clockwise, from the lower left to the lower
/// right.
void draw_needles(std::span<const content::CarVisuals::Needle> needles, const view::CarView& car,
                  const glm::mat4& body, gfx::DrawList& list);

}  // namespace hairpin::scene
