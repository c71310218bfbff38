#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace hairpin {

/// In the championship's order. Japan has only super specials.
enum class Country : std::uint8_t {
  finland,
  greece,
  france,
  sweden,
  australia,
  kenya,
  italy,
  uk,
  japan
};

template <>
inline constexpr auto names_of<Country> = std::array{
    "finland", "greece", "france", "sweden", "australia", "kenya", "italy", "uk", "japan"};

}  // namespace hairpin
