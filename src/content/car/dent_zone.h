#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace hairpin::content {

/// The regions of a body whose dents were modelled by an artist. The first eight run clockwise
/// round the car.
enum class DentZone : std::uint8_t {
  front_left,
  nose,
  front_right,
  right_side,
  rear_right,
  tail,
  rear_left,
  left_side,
  roof,
  floor,
};

inline constexpr std::size_t dent_zone_count = index_of(DentZone::floor) + 1;

/// The x and z of each zone round the car, as fractions of its half width and half length.
inline constexpr auto dent_zone_places = std::to_array<std::array<float, 2>>(
    {{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}});

}  // namespace hairpin::content
