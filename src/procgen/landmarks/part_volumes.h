#pragma once

#include <array>
#include <vector>

#include "content/stage/obstacle.h"
#include "procgen/landmarks/landmark_model.h"

namespace hairpin::procgen {

/// Returns the upright bounding volumes of the solid parts that a car on the group's floor could
/// hit. A part that barely sticks out of an earlier one, such as a window, has none.
[[nodiscard]] std::vector<content::Obstacle> collision_volumes(const PartGroup& group);

/// Returns the distance on the map from a volume's outline to `point`, or 0 inside it.
[[nodiscard]] Fixed distance_to_volume_m(const content::Obstacle& volume, Vec2 point);

/// Returns a box's corners on the map, or four points round a cylinder.
[[nodiscard]] std::array<Vec2, 4> volume_corners(const content::Obstacle& volume);

}  // namespace hairpin::procgen
