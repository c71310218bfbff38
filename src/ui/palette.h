#pragma once

#include "gfx/image.h"

namespace hairpin::ui::palette {

inline constexpr Rgba white{255, 255, 255};
inline constexpr Rgba faint{255, 255, 255, 80};
inline constexpr Rgba pale{205, 212, 222};
inline constexpr Rgba panel{12, 18, 30, 176};
inline constexpr Rgba night{14, 20, 34};
inline constexpr Rgba card{14, 20, 34, 242};
inline constexpr Rgba dim{128, 138, 154};
inline constexpr Rgba blue{96, 176, 255};
inline constexpr Rgba yellow{255, 200, 40};
inline constexpr Rgba orange{255, 132, 32};
inline constexpr Rgba red{236, 56, 44};
inline constexpr Rgba green{84, 208, 104};

}  // namespace hairpin::ui::palette
