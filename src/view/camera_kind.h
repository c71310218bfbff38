#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace hairpin::view {
enum class CameraKind : std::uint8_t {
  chase,
  far,
  high,
  bonnet,
  bumper,
  cockpit,
  trackside,
  front,
  map,
  back,
  helicopter,
  kerb,
  wheel
};

constexpr auto enum_names(CameraKind /*tag*/) {
  return std::array{"chase", "far", "high", "bonnet",     "bumper", "cockpit", "trackside",
                    "front", "map", "back", "helicopter", "kerb",   "wheel"};
}

/// Returns whether a camera stands beside the road, and so does not move with the car.
[[nodiscard]] constexpr bool is_by_the_road(CameraKind kind) {
  return kind == CameraKind::trackside || kind == CameraKind::kerb;
}

/// Returns the next of the cameras that a player can drive from.
[[nodiscard]] constexpr CameraKind next_driving_camera(CameraKind kind) {
  return kind >= CameraKind::cockpit ? CameraKind::chase
                                     : static_cast<CameraKind>(index_of(kind) + 1);
}

}  // namespace hairpin::view
