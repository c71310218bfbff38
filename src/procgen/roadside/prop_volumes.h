#pragma once

#include <optional>
#include <vector>

#include "procgen/roadside/roadside_props.h"

// The sizes of props and barriers. Collision shapes and models are both made from them.

namespace hairpin::procgen {

/// A prop is a cylinder if it has no width, and otherwise a box whose length lies along its
/// heading.
struct PropVolume {
  std::optional<content::Obstacle::Kind> obstacle;
  Fixed half_length_m, half_width_m, height_m;
  Fixed clearing_m;         ///< No plant grows within this radius.
  Fixed max_fall_m = 1_fx;  ///< The ground under it may vary in height by this much.

  [[nodiscard]] bool is_round() const { return half_width_m == 0_fx; }
};

[[nodiscard]] PropVolume volume_of(RoadsideProp::Kind kind);
/// Returns the volume at the prop's own scale.
[[nodiscard]] PropVolume volume_of(const RoadsideProp& prop);

struct BarrierProfile {
  std::optional<content::WallKind> wall;
  Fixed height_m, half_thickness_m;
};

[[nodiscard]] BarrierProfile profile_of(Barrier::Kind kind);

/// An oriented rectangle on the map.
struct Footprint {
  Vec2 middle, direction;
  Fixed half_length_m, half_width_m;

  [[nodiscard]] static Footprint of(const RoadsideProp& prop);
  [[nodiscard]] static Footprint between(Vec2 a, Vec2 b, Fixed half_width_m);

  [[nodiscard]] Rect bounds() const { return Rect::around(middle, half_length_m + half_width_m); }
  /// Uses the separating axis test. Rectangles that only just touch do not overlap.
  [[nodiscard]] bool overlaps(const Footprint& other) const;
};

/// Returns points round a prop's base. The first is the middle of its front.
[[nodiscard]] std::vector<Vec2> outline_of(const RoadsideProp& prop);

}  // namespace hairpin::procgen
