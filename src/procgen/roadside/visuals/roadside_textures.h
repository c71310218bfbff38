#pragma once

#include "gfx/image.h"

namespace hairpin {

/// These are the signs beside the road. The sponsors are invented.
[[nodiscard]] Image paint_advert(int which);
[[nodiscard]] Image paint_chevron();
[[nodiscard]] Image paint_finish_banner();

// These textures tile, and are nearly white so that vertex colours can tint them.
[[nodiscard]] Image paint_masonry();
[[nodiscard]] Image paint_planks();
[[nodiscard]] Image paint_plaster();
[[nodiscard]] Image paint_roof_tiles();
[[nodiscard]] Image paint_thatch();

inline constexpr int advert_count = 4;

}  // namespace hairpin
