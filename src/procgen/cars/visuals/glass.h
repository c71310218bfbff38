#pragma once

#include "content/visuals/car_visuals.h"
#include "procgen/cars/visuals/projection.h"

namespace hairpin::procgen {

/// Returns the web of cracks that is drawn over a damaged window.
[[nodiscard]] gfx::Material cracked_glass();
/// Returns the dark holes that are drawn over a broken lamp.
[[nodiscard]] gfx::Material smashed_lamp();

/// Gives a part of glass the texture coordinates that its cracks need, and its tint.
[[nodiscard]] gfx::Part as_pane(const gfx::Part& glass, BodyView view);

/// Returns a lamp's lens as it is when it is lit.
[[nodiscard]] gfx::Part as_lit_lens(const gfx::Part& lens, content::CarVisuals::Lamp::Kind kind);

}  // namespace hairpin::procgen
