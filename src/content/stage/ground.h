#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "content/stage/surface.h"
#include "core/math/fine_cell_index.h"

namespace hairpin::content {

struct GroundVertex {
  Vec3 position;
  std::uint8_t sun = 255;  ///< The baked sunlight on a car here. 0 is full shade.
};

struct GroundTriangle {
  std::array<std::uint32_t, 3> corners;  ///< They run anticlockwise when seen from above.
  Surface surface;

  static auto fields(auto& self) { return std::tie(self.corners, self.surface); }
};

struct GroundHit {
  Fixed height_m;
  Surface surface;
  std::int32_t triangle;
};

inline constexpr std::int32_t no_triangle = -1;

/// The collision mesh that cars drive on: a height field of triangles, which may have several
/// layers, as at a bridge. Nothing collides with a triangle's edge or underside.
class Ground {
 public:
  Ground() = default;
  /// Triangles that do not face up are dropped.
  Ground(std::vector<GroundVertex> vertices, std::vector<GroundTriangle> triangles);

  /// Returns the ground at `point`'s x and z, on the layer nearest to its height.
  [[nodiscard]] std::optional<GroundHit> at(Vec3 point) const {
    return hit_on(layer_nearest(point));
  }

  /// Returns the ground that supports `point`: the highest layer at most `step_up_m` above it, or
  /// else the nearest. This keeps a wheel on a bridge's deck, or under it.
  [[nodiscard]] std::optional<GroundHit> under(Vec3 point, Fixed step_up_m = 1_fx) const {
    return hit_on(layer_under(flat(point), point.y + step_up_m));
  }
  [[nodiscard]] Vec3 normal_of(const GroundHit& hit) const;
  /// Returns the baked sunlight at `point` within `triangle`, from 0 in shade to 1 in the sun.
  [[nodiscard]] Fixed sun_at(Vec2 point, std::int32_t triangle) const;

  [[nodiscard]] const std::vector<GroundVertex>& vertices() const { return vertices_; }
  [[nodiscard]] const std::vector<GroundTriangle>& triangles() const { return triangles_; }

 private:
  struct Areas;
  /// This is returned in one register. An optional would go through memory and stall every wheel's
  /// query.
  struct Layer {
    std::int32_t triangle = no_triangle;
    Fixed height_m;
  };

  [[nodiscard]] Vec3 corner(std::uint32_t triangle, int which) const;
  [[nodiscard]] Areas areas_in(std::uint32_t triangle, Vec2 point) const;
  /// Returns the layer at `point` whose height has the lowest `cost`.
  [[nodiscard]] Layer best_layer(Vec2 point, auto cost) const;
  [[nodiscard]] Layer layer_nearest(Vec3 point) const;
  [[nodiscard]] Layer layer_under(Vec2 point, Fixed ceiling_m) const;
  [[nodiscard]] std::optional<GroundHit> hit_on(Layer layer) const {
    if (layer.triangle == no_triangle) return std::nullopt;
    return GroundHit{layer.height_m, triangles_[layer.triangle].surface, layer.triangle};
  }

  std::vector<GroundVertex> vertices_;
  std::vector<GroundTriangle> triangles_;
  FineCellIndex index_;
};

}  // namespace hairpin::content
