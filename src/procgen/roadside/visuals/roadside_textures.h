#pragma once

#include "gfx/image.h"

namespace hairpin::procgen {

/// These are the signs beside the road. The sponsors are invented.
[[nodiscard]] gfx::Image paint_advert(int which);
[[nodiscard]] gfx::Image paint_chevron();
[[nodiscard]] gfx::Image paint_finish_banner();

// These textures tile, and are nearly white so that vertex colours can tint them.
[[nodiscard]] gfx::Image paint_masonry();
[[nodiscard]] gfx::Image paint_planks();
[[nodiscard]] gfx::Image paint_plaster();
[[nodiscard]] gfx::Image paint_roof_tiles();
[[nodiscard]] gfx::Image paint_thatch();

inline constexpr int advert_count = 4;

}  // namespace hairpin::procgen
