#pragma once

#include <cstdint>

#include "core/names.h"

namespace hairpin::ai {

enum class Difficulty : std::uint8_t { novice, intermediate, expert };
constexpr auto enum_names(Difficulty /*tag*/) {
  return std::array{"novice", "intermediate", "expert"};
}

}  // namespace hairpin::ai
