#pragma once

#include <optional>

#include "content/wall.h"
#include "sim/crash/flat_box.h"

namespace hairpin {

/// Where `box`, which has just moved by `moved` and swung its corners by up to `swing_m`, has gone
/// into the face of a solid wall.
[[nodiscard]] std::optional<Overlap> face_overlap(const Wall& wall, const FlatBox& box, Vec2 moved,
                                                  Fixed swing_m);

/// Whether the wall passes through the box.
[[nodiscard]] bool is_astride(const Wall& wall, const FlatBox& box);

}  // namespace hairpin
