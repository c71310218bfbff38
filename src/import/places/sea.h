#pragma once

#include <cstdint>

#include "import/places/real_place.h"

namespace hairpin::importer {

enum class Sea : std::uint8_t { none, in_sight, by_road };

/// Tells the sea from dry land below sea level, such as a polder or a rift.
[[nodiscard]] Sea find_sea(const GeoRoute& route, const PlaceData& data);

}  // namespace hairpin::importer
