#pragma once

#include <cstdint>

#include "core/names.h"

namespace hairpin {

enum class Difficulty : std::uint8_t { novice, intermediate, expert };
template <>
inline constexpr auto names_of<Difficulty> = std::array{"novice", "intermediate", "expert"};

}  // namespace hairpin
