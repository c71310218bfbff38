#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace hairpin {

enum class Quality : std::uint8_t {
  low,  ///< Made for software rendering.
  medium,
  high,  ///< With a sun shadow map and multisampling.
};

template <>
inline constexpr auto names_of<Quality> = std::array{"low", "medium", "high"};

}  // namespace hairpin
