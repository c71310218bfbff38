#pragma once

#include <array>
#include <optional>

#include "content/obstacle.h"
#include "sim/body.h"

namespace hairpin {

/// How to part two things that overlap on the map.
struct Overlap {
  Vec2 normal;  ///< The way that the first must move.
  Fixed depth_m;
  Vec2 point;
};

/// The upright box round a car or a piece of scenery, which is what collides with things.
struct FlatBox {
  Vec2 centre;
  Vec2 forward;
  Fixed half_length_m, half_width_m;
  Fixed bottom_m, top_m;

  [[nodiscard]] static FlatBox around(const Body& body, Vec3 half_size_m);
  [[nodiscard]] static FlatBox around(const Obstacle& obstacle);

  [[nodiscard]] std::array<Vec2, 4> corners() const;
  /// From the centre to the furthest corner along the unit vector `direction`.
  [[nodiscard]] Fixed reach_m(Vec2 direction) const;
  [[nodiscard]] bool spans(Fixed low_m, Fixed high_m) const {
    return top_m > low_m && bottom_m < high_m;
  }
  /// The point of the box that is nearest to `point`: itself, if it is inside.
  [[nodiscard]] Vec2 nearest_to(Vec2 point) const;

  /// With a circle, or with a point if `radius_m` is 0.
  [[nodiscard]] std::optional<Overlap> overlap(Vec2 middle, Fixed radius_m) const;
  [[nodiscard]] std::optional<Overlap> overlap(const FlatBox& other) const;
};

/// Motion is tested in pieces no longer than this. It is well under half of any car's width, so
/// what is met head on is never taken for a graze.
inline constexpr Fixed sweep_piece_m = 0.25_fx;

[[nodiscard]] inline int sweep_pieces(Vec2 motion) {
  return (length(motion) / sweep_piece_m).floor() + 1;
}

}  // namespace hairpin
