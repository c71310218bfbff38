#include "procgen/roadside/visuals/tunnel_visuals.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "procgen/roadside/visuals/cell_area.h"
#include "procgen/roadside/visuals/roadside_textures.h"

namespace hairpin::procgen {
namespace {

constexpr int arch_pieces = 10;
/// The outline runs up the left wall, over the arch and down the right wall. Each wall has a dado.
constexpr int outline_points = arch_pieces + 5;
constexpr float footing_m = -0.6F, dado_m = 1.1F, springing_m = 2.7F;
constexpr int rings_per_lamp = 4;
constexpr float stone_texture_m = 2.6F;

/// The plane of one ring, in which x is to the right and y is up.
struct RingPlane {
  glm::vec3 middle, right;
  float half_width_m;

  RingPlane(const Tunnel::Ring& ring, glm::vec3 origin)
      : middle(to_float(ring.middle) - origin),
        right(to_float(at_height(ring.right, 0_fx))),
        half_width_m(to_float(ring.half_width_m)) {}

  /// `back_m` is measured towards someone who looks at the plane with `right` on their right.
  [[nodiscard]] glm::vec3 point(glm::vec2 place, float back_m = 0) const {
    return middle + right * place.x + glm::vec3(0, place.y, 0) +
           glm::cross(right, glm::vec3(0, 1, 0)) * back_m;
  }

  /// Returns a point of the lining's outline, moved outwards by `grown_m`.
  [[nodiscard]] glm::vec2 outline(int index, float grown_m = 0) const {
    const int from_end = std::min(index, outline_points - 1 - index);
    const float half_m = half_width_m + grown_m;
    if (from_end < 2)
      return {index == from_end ? -half_m : half_m, from_end == 0 ? footing_m : dado_m};
    const float angle_rad = std::numbers::pi_v<float> * (index - 2) / arch_pieces;
    const float rise_m = to_float(Tunnel::crown_m) + grown_m - springing_m;
    return {-half_m * std::cos(angle_rad), springing_m + rise_m * std::sin(angle_rad)};
  }
};

/// Adds a quad whose texture keeps its scale, and runs level from the first corner to the second.
void add_stonework(gfx::MeshBuilder& mesh, const std::array<glm::vec3, 4>& corners) {
  mesh.quad(corners);
  const glm::vec3 normal = mesh.vertices().back().normal;
  const glm::vec3 level = std::abs(normal.y) > 0.9F ? glm::vec3(1, 0, 0)
                                                    : glm::normalize(glm::cross(normal, {0, 1, 0}));
  for (gfx::Vertex& vertex : mesh.vertices().last(4)) {
    vertex.uv = glm::vec2(glm::dot(vertex.position, level),
                          glm::dot(vertex.position, glm::cross(normal, level))) /
                stone_texture_m;
  }
}

/// Returns the light on the lining: a pool of sodium light round each lamp, and daylight near the
/// ends.
glm::vec3 lining_light(std::size_t ring, std::size_t rings, float height_m) {
  constexpr glm::vec3 sodium{0.5F, 0.35F, 0.16F}, daylight{0.24F, 0.25F, 0.27F};
  constexpr std::array<float, rings_per_lamp> pool{0.22F, 0.55F, 1, 0.55F};
  const float from_end = std::min(ring, rings - 1 - ring);
  return 0.06F + sodium * pool[ring % rings_per_lamp] * (0.55F + 0.08F * height_m) +
         daylight * std::exp(-from_end / 2.5F);
}

void add_lining(gfx::MeshBuilder& mesh, const Tunnel& tunnel, std::size_t first, glm::vec3 origin) {
  const std::array planes{RingPlane(tunnel.rings[first], origin),
                          RingPlane(tunnel.rings[first + 1], origin)};
  for (int index = 0; index + 1 < outline_points; ++index) {
    const auto corner = [&](int ring, int point) {
      return planes[ring].point(planes[ring].outline(point));
    };
    mesh.quad({corner(0, index), corner(1, index), corner(1, index + 1), corner(0, index + 1)},
              {1, 0.5F}, {0, index * 0.5F});
    // The dado is painted white, so that a driver can see where the walls are.
    const float paint = index == 0 || index + 2 == outline_points ? 1.7F : 1;
    const std::span<gfx::Vertex> added = mesh.vertices().last(4);
    for (std::size_t which = 0; which < added.size(); ++which) {
      const std::size_t ring = first + (which == 1 || which == 2 ? 1 : 0);
      const float height_m = added[which].position.y - planes[0].middle.y;
      added[which].colour = gfx::to_rgba(lining_light(ring, tunnel.rings.size(), height_m) * paint);
    }
  }
  if (first % rings_per_lamp != 2) return;
  const glm::vec2 lamp(0, to_float(Tunnel::crown_m) - 0.15F);
  mesh.pen.colour = {255, 236, 176};
  mesh.tube(planes[0].point(lamp, 0.6F), planes[0].point(lamp, -0.6F), 0.14F, 0.14F, 4);
}

/// The lining is unlit and casts no shadow, so this coarse shell round it keeps the sun out.
void add_shell(gfx::MeshBuilder& mesh, const RingPlane& from, const RingPlane& to) {
  const auto corner = [](const RingPlane& plane, int index) {
    return plane.point({(plane.half_width_m + 0.2F) * (index < 2 ? -1.0F : 1.0F),
                        index % 3 == 0 ? footing_m : to_float(Tunnel::crown_m) + 0.2F});
  };
  for (int index = 0; index < 3; ++index) {
    add_stonework(mesh, {corner(to, index), corner(from, index), corner(from, index + 1),
                         corner(to, index + 1)});
  }
}

/// Adds a wall whose top runs from `from` to `to`, as seen from its front, and is `depth` thick.
void add_coped_wall(gfx::MeshBuilder& mesh, glm::vec3 from, glm::vec3 to, float bottom_y,
                    glm::vec3 depth) {
  const auto foot = [&](glm::vec3 top) { return glm::vec3(top.x, bottom_y, top.z); };
  const std::array tops{from, to, to + depth, from + depth};
  for (std::size_t side = 0; side < tops.size(); ++side) {
    const glm::vec3 a = tops[side], b = tops[(side + 1) % tops.size()];
    add_stonework(mesh, {foot(a), foot(b), b, a});
  }
  add_stonework(mesh, tops);
}

/// `plane` is seen from outside the tunnel.
void add_portal(gfx::MeshBuilder& mesh, const RingPlane& plane, Rgba stone) {
  constexpr float arch_ring_m = 0.7F, proud_m = 0.12F, thickness_m = 2;
  const float top_m = to_float(Tunnel::face_height_m);
  const float half_face_m = plane.half_width_m + to_float(Tunnel::face_width_m);
  const glm::vec3 depth = plane.point({}, -thickness_m) - plane.middle;
  const float bottom_y = plane.middle.y - 3;
  mesh.pen.colour = stone;
  for (int index = 2; index < 2 + arch_pieces; ++index) {
    const glm::vec2 a = plane.outline(index), b = plane.outline(index + 1);
    add_stonework(mesh, {plane.point(a), plane.point(b), plane.point({b.x, top_m}),
                         plane.point({a.x, top_m})});
  }
  for (const float side : {-1.0F, 1.0F}) {
    const auto wall = [&](glm::vec3 inner, glm::vec3 outer) {
      add_coped_wall(mesh, side > 0 ? inner : outer, side > 0 ? outer : inner, bottom_y, depth);
    };
    const glm::vec3 corner = plane.point({half_face_m * side, top_m});
    wall(plane.point({(plane.half_width_m + 0.02F) * side, top_m}), corner);
    wall(corner, plane.point({(half_face_m + to_float(Tunnel::wing_out_m)) * side, top_m - 1},
                             to_float(Tunnel::wing_along_m)));
  }

  const glm::vec3 dressed = glm::min(gfx::to_rgb(stone) * 1.35F, 1.0F);
  mesh.pen.colour = gfx::to_rgba(dressed);
  add_coped_wall(mesh, plane.point({-half_face_m, top_m + 0.4F}, 0.25F),
                 plane.point({half_face_m, top_m + 0.4F}, 0.25F), plane.middle.y + top_m - 0.1F,
                 depth * 1.2F);
  for (int index = 0; index + 1 < outline_points; ++index) {
    // The arch's stones are painted in turn, so the opening stands out from the hill.
    mesh.pen.colour = index % 2 == 0 ? paints::warning_white : gfx::to_rgba(dressed * 0.5F);
    const auto corner = [&](int point, float grown_m) {
      return plane.point(plane.outline(point, grown_m), proud_m);
    };
    mesh.quad({corner(index, 0), corner(index + 1, 0), corner(index + 1, arch_ring_m),
               corner(index, arch_ring_m)},
              {0.05F, 0.05F}, {0.1F, 0.05F});
  }
}

}  // namespace

TunnelVisuals::TunnelVisuals(const ModelStyle& style, std::span<const Tunnel> tunnels)
    : tunnels_(tunnels), style_(style), stone_(style.colour("stone")) {
  if (tunnels.empty()) return;
  lining_ = {.texture = gfx::as_texture(paint_rock()),
             .shading = gfx::Shading::baked,
             .repeats = true,
             .two_sided = true};
  masonry_ = {.texture = gfx::as_texture(paint_masonry()), .repeats = true, .two_sided = true};
}

void TunnelVisuals::add_to(content::CellVisuals& cell, Rect area) const {
  gfx::MeshBuilder lining{};
  gfx::MeshBuilder masonry{};
  for (const Tunnel& tunnel : tunnels_) {
    const std::vector<Tunnel::Ring>& rings = tunnel.rings;
    masonry.pen.colour = stone_;
    for (std::size_t first = 0; first + 1 < rings.size(); ++first) {
      if (!stands_in(area, rings[first].middle)) continue;
      add_lining(lining, tunnel, first, cell.origin);
      add_shell(masonry, {rings[first], cell.origin}, {rings[first + 1], cell.origin});
    }
    Tunnel::Ring exit = rings.back();
    exit.right = -exit.right;
    for (const Tunnel::Ring& end : {rings.front(), exit}) {
      if (stands_in(area, end.middle)) add_portal(masonry, {end, cell.origin}, stone_);
    }
  }
  if (!lining.empty()) cell.land.push_back(lining.take(lining_));
  if (!masonry.empty()) cell.land.push_back(style_.weathered(masonry, masonry_));
}

}  // namespace hairpin::procgen
