#pragma once

#include "core/image.h"

namespace hairpin {

/// The lettered boards beside the road, with invented sponsors.
[[nodiscard]] Image paint_advert(int which);
[[nodiscard]] Image paint_chevron();
[[nodiscard]] Image paint_finish_banner();

// These repeat, and are nearly white for vertex colours to tint.
[[nodiscard]] Image paint_masonry();
[[nodiscard]] Image paint_planks();
[[nodiscard]] Image paint_plaster();
[[nodiscard]] Image paint_roof_tiles();
[[nodiscard]] Image paint_thatch();

inline constexpr int advert_count = 4;

}  // namespace hairpin
