#include "content/stage/ground.h"

#include <utility>

namespace hairpin::content {
namespace {

constexpr int finest_ground_cell_bits = 2;
constexpr std::int64_t max_cells_per_triangle = 16;
constexpr Vec2 min_step_m{Fixed::from_raw(1), Fixed::from_raw(1)};

/// Cells of 4 m suit a road's triangles. Huge ones, as on a test pad, need coarser cells.
int ground_cell_bits(const std::vector<Rect>& bounds) {
  for (int bits = finest_ground_cell_bits;; ++bits) {
    const auto span = [bits](Fixed low, Fixed high) -> std::int64_t {
      return (high.floor() >> bits) - (low.floor() >> bits) + 1;
    };
    std::int64_t cells = 0;
    for (const Rect& area : bounds) {
      cells += span(area.low.x, area.high.x) * span(area.low.z, area.high.z);
    }
    if (cells <= max_cells_per_triangle * std::ssize(bounds)) return bits;
  }
}

}  // namespace

Ground::Ground(std::vector<GroundVertex> vertices, std::vector<GroundTriangle> triangles)
    : vertices_(std::move(vertices)), triangles_(std::move(triangles)) {
  const auto on_map = [this](const GroundTriangle& triangle, int which) {
    return flat(vertices_[triangle.corners[which]].position);
  };
  std::erase_if(triangles_, [&](const GroundTriangle& triangle) {
    const Vec2 first = on_map(triangle, 0);
    return wide_cross(on_map(triangle, 1) - first, on_map(triangle, 2) - first) < Fixed::raw_one;
  });
  std::vector<Rect> bounds;
  bounds.reserve(triangles_.size());
  for (const GroundTriangle& triangle : triangles_) {
    bounds.push_back(Rect::around(on_map(triangle, 0), 0_fx)
                         .including(on_map(triangle, 1))
                         .including(on_map(triangle, 2)));
  }
  const int cell_bits = ground_cell_bits(bounds);
  // A grid's triangles end exactly on cell borders. Shrinking their bounds keeps them out of the
  // neighbouring cells' lists.
  for (Rect& area : bounds) area.high -= min_step_m;
  index_ = FineCellIndex(bounds, cell_bits);
}

/// Edge functions: twice the signed area that a point makes with the edge opposite each corner.
/// They are exact, so there are no cracks between triangles that share an edge.
struct Ground::Areas {
  std::int64_t facing_a, facing_b, facing_c;

  [[nodiscard]] bool inside() const { return (facing_a | facing_b | facing_c) >= 0; }
  /// Returns the point's barycentric coordinates.
  [[nodiscard]] std::array<Fixed, 3> weights() const {
    const std::int64_t whole = (facing_a + facing_b + facing_c) >> Fixed::fraction_bits;
    const Fixed weight_b = Fixed::from_raw(quotient(facing_b, whole));
    const Fixed weight_c = Fixed::from_raw(quotient(facing_c, whole));
    return {1_fx - weight_b - weight_c, weight_b, weight_c};
  }
};

inline Ground::Areas Ground::areas_in(std::uint32_t triangle, Vec2 point) const {
  const Vec2 a = flat(corner(triangle, 0)) - point;
  const Vec2 b = flat(corner(triangle, 1)) - point;
  const Vec2 c = flat(corner(triangle, 2)) - point;
  return {wide_cross(b, c), wide_cross(c, a), wide_cross(a, b)};
}

Ground::Layer Ground::best_layer(Vec2 point, auto cost) const {
  // Separate variables stay in registers.
  std::int32_t best = no_triangle;
  Fixed best_m;
  const auto weigh = [&](std::int32_t triangle) {
    const auto weights = areas_in(triangle, point).weights();
    const Fixed base_m = corner(triangle, 0).y;
    const Fixed height_m = base_m + (corner(triangle, 1).y - base_m) * weights[1] +
                           (corner(triangle, 2).y - base_m) * weights[2];
    if (best == no_triangle ||
        std::pair(cost(height_m), triangle) < std::pair(cost(best_m), best)) {
      best = triangle;
      best_m = height_m;
    }
  };
  // Which triangle holds the point cannot be predicted, but a second one is rare. So this branches
  // only on that, and the processor can fetch all the candidates at once.
  std::int32_t found = no_triangle;
  const auto consider = [&](std::int32_t triangle) {
    const std::int32_t outside = areas_in(triangle, point).inside() ? 0 : no_triangle;
    if ((found | outside) != no_triangle) weigh(std::exchange(found, no_triangle));
    found &= triangle | outside;
  };
  if (index_.is_on_border(point)) {
    index_.for_each_in({point - min_step_m, point}, consider);
  } else {
    index_.for_each_at(point, consider);
  }
  if (found != no_triangle) weigh(found);
  return {best, best_m};
}

Ground::Layer Ground::layer_nearest(Vec3 point) const {
  return best_layer(flat(point), [&](Fixed height_m) { return abs(height_m - point.y); });
}

Ground::Layer Ground::layer_under(Vec2 point, Fixed ceiling_m) const {
  return best_layer(point, [&](Fixed height_m) {
    return std::pair(height_m > ceiling_m, abs(height_m - ceiling_m));
  });
}

Fixed Ground::sun_at(Vec2 point, std::int32_t triangle) const {
  const Areas areas = areas_in(triangle, point);
  const auto weights = areas.inside() ? areas.weights() : std::array{1_fx, 0_fx, 0_fx};
  Fixed sum;
  for (int which = 0; which < 3; ++which) {
    sum += weights[which] * vertices_[triangles_[triangle].corners[which]].sun;
  }
  return sum / 255;
}

Vec3 Ground::corner(std::uint32_t triangle, int which) const {
  return vertices_[triangles_[triangle].corners[which]].position;
}

Vec3 Ground::normal_of(const GroundHit& hit) const {
  return triangle_normal(corner(hit.triangle, 0), corner(hit.triangle, 1), corner(hit.triangle, 2));
}

}  // namespace hairpin::content
