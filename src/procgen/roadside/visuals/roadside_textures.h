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
/// Render that has cracked, and has fallen from the stones in places. Its bottom is 1 m below the
/// ground, and it covers `old_render_m`.
[[nodiscard]] gfx::Image paint_old_render();
[[nodiscard]] gfx::Image paint_roof_tiles();
[[nodiscard]] gfx::Image paint_rock();
[[nodiscard]] gfx::Image paint_bark();
[[nodiscard]] gfx::Image paint_straw();
[[nodiscard]] gfx::Image paint_leaves();
[[nodiscard]] gfx::Image paint_thatch();

/// Paints a cut-out cluster of leaves, to be tinted.
[[nodiscard]] gfx::Image paint_sprig();

inline constexpr int advert_count = 4;
inline constexpr glm::vec2 old_render_m{10, 12};
inline constexpr int roof_tiles_across = 12;
inline constexpr float roof_tile_width_m = 0.28F;

}  // namespace hairpin::procgen
