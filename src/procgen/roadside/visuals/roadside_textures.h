#pragma once

#include "gfx/image.h"
#include "procgen/roadside/roadside_props.h"

namespace hairpin::procgen {

/// These are the signs beside the road. The sponsors are invented.
[[nodiscard]] gfx::Image paint_advert(int which);
[[nodiscard]] gfx::Image paint_chevron(RoadsideProp::Signal signal);
/// The board is `aspect` times as wide as it is high. With no signal, it has an exclamation mark.
[[nodiscard]] gfx::Image paint_arrow(RoadsideProp::Signal signal, int aspect);
[[nodiscard]] gfx::Image paint_finish_banner();

// These textures tile, and are nearly white so that vertex colours can tint them.
[[nodiscard]] gfx::Image paint_masonry();
[[nodiscard]] gfx::Image paint_planks();
[[nodiscard]] gfx::Image paint_plaster();
[[nodiscard]] gfx::Image paint_roof_tiles();
[[nodiscard]] gfx::Image paint_rock();
[[nodiscard]] gfx::Image paint_bark();
[[nodiscard]] gfx::Image paint_straw();
[[nodiscard]] gfx::Image paint_leaves();
[[nodiscard]] gfx::Image paint_thatch();

/// Paints a cut-out cluster of leaves, to be tinted.
[[nodiscard]] gfx::Image paint_sprig();

inline constexpr int advert_count = 4;

}  // namespace hairpin::procgen
