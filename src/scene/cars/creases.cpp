#include "scene/cars/creases.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "scene/cars/dents.h"

namespace hairpin::scene {
namespace {

/// Folds lie in families of parallel planes. Each is given by its planes per metre along the axes.
constexpr std::array<glm::vec3, 3> fold_families{
    {{1.9F, 1.5F, 5.6F}, {4.7F, -3.1F, -1.9F}, {-3.6F, 5.2F, 2.3F}}};
constexpr float max_fold_m = 0.028F;

/// Returns the height of a fold, from -1 to 1. Ridges and valleys alternate.
float fold_height(int family, int plane) {
  return (plane % 2 == 0 ? 1.0F : -1.0F) * (0.15F + 0.85F * hash_noise(161, family, plane));
}

gfx::Vertex vertex_between(gfx::Vertex from, const gfx::Vertex& to, float t) {
  from.position = glm::mix(from.position, to.position, t);
  from.normal = glm::mix(from.normal, to.normal, t);
  from.uv = glm::mix(from.uv, to.uv, t);
  for (const auto trait : {&gfx::Vertex::sun, &gfx::Vertex::sky, &gfx::Vertex::weight})
    from.*trait = gfx::to_byte(glm::mix<float>(from.*trait, to.*trait, t) / 255);
  return from;
}

class Creaser {
 public:
  Creaser(CreasedMesh& mesh, glm::vec3 half_size_m, const BonnetTent& tent)
      : mesh_(mesh), half_size_m_(half_size_m), tent_(tent) {}

  void crease() {
    std::vector<Corner> corners;
    corners.reserve(mesh_.rest.vertices.size());
    for (std::size_t at = 0; at < mesh_.rest.vertices.size(); ++at) {
      const gfx::Vertex &rest = mesh_.rest.vertices[at], &bent = mesh_.bent.vertices[at];
      const float pushed_m = glm::distance(rest.position, bent.position);
      corners.push_back(
          {rest, bent, max_fold_m * std::sqrt(glm::smoothstep(0.004F, 0.13F, pushed_m))});
      mesh_.bent.vertices[at] = folded(corners.back(), planes_at(rest.position));
    }
    const std::vector<std::uint32_t> indices = std::exchange(mesh_.bent.indices, {});
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
      const std::span triangle = std::span(indices).subspan(first, 3);
      const Corner &a = corners[triangle[0]], &b = corners[triangle[1]], &c = corners[triangle[2]];
      const bool is_flat = a.fold_m + b.fold_m + c.fold_m + tent_.height_m == 0;
      if (is_flat || (facet_of(a) == facet_of(b) && facet_of(b) == facet_of(c))) {
        mesh_.bent.indices.insert(mesh_.bent.indices.end(), triangle.begin(), triangle.end());
      } else {
        cut({a, b, c}, 0);
      }
    }
    mesh_.rest.indices = mesh_.bent.indices;
    mesh_.bent.coarse_indices.clear();
  }

 private:
  struct Corner {
    gfx::Vertex rest, bent;
    float fold_m;
  };
  using Polygon = std::vector<Corner>;

  /// Counts the planes of each family up to a point. The last family is the bonnet's ridge, at 1.
  [[nodiscard]] glm::vec4 planes_at(glm::vec3 point) const {
    return {glm::dot(point, fold_families[0]), glm::dot(point, fold_families[1]),
            glm::dot(point, fold_families[2]),
            tent_.height_m > 0
                ? glm::dot(point - glm::vec3(0, 0, tent_.front_m), tent_planes_per_m())
                : 0};
  }
  [[nodiscard]] glm::vec3 tent_planes_per_m() const {
    return {0.22F, 0, 2.1F / (tent_.back_m - tent_.front_m)};
  }
  [[nodiscard]] glm::ivec4 facet_of(const Corner& corner) const {
    return glm::floor(planes_at(corner.rest.position));
  }

  /// `inside` is the `planes_at` of a point of the facet. A corner on a fold has a normal for each
  /// side.
  [[nodiscard]] gfx::Vertex folded(const Corner& corner, glm::vec4 inside) const {
    gfx::Vertex vertex = corner.bent;
    if (corner.fold_m + tent_.height_m == 0) return vertex;
    const glm::vec4 planes = planes_at(corner.rest.position);
    float height = 0;
    glm::vec3 slope{};
    for (int family = 0; family < std::ssize(fold_families); ++family) {
      const int plane = static_cast<int>(std::floor(inside[family]));
      const float before = fold_height(family, plane),
                  rise = fold_height(family, plane + 1) - before;
      height += before + rise * (planes[family] - plane);
      slope += fold_families[family] * rise;
    }
    // The direction depends only on the place, so meshes that meet stay joined.
    const glm::vec3 place = corner.rest.position / half_size_m_;
    const glm::vec3 outwards =
        glm::normalize(place * glm::abs(place) + glm::vec3(0, 0.25F, 0.001F));
    vertex.position += outwards * corner.fold_m * (height - 0.3F);
    // The slope is exaggerated, since the push has also packed the folds closer together.
    slope *= corner.fold_m * std::copysign(1.7F, glm::dot(outwards, vertex.normal));

    const float tent_rise = inside.w < 1 ? 0.75F : -0.9F;
    vertex.position.y += tent_.height_m * (1 + tent_rise * (planes.w - 1));
    slope += tent_planes_per_m() * tent_.height_m * tent_rise * vertex.normal.y;
    vertex.normal =
        glm::normalize(vertex.normal - slope + vertex.normal * glm::dot(vertex.normal, slope));
    // The valleys are in shadow.
    const float valley = glm::smoothstep(0.3F, 1.6F, 0.6F - height) * corner.fold_m / max_fold_m;
    vertex.sky = gfx::to_byte(vertex.sky / 255.0F * (1 - 0.6F * valley));
    return vertex;
  }

  /// Removes and returns the part of a convex polygon that is below a plane.
  [[nodiscard]] Polygon take_below(Polygon& polygon, int family, float plane) const {
    Polygon below, above;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
      const Corner &from = polygon[at], &to = polygon[(at + 1) % polygon.size()];
      const float before = planes_at(from.rest.position)[family] - plane;
      const float after = planes_at(to.rest.position)[family] - plane;
      (before < 0 ? below : above).push_back(from);
      if ((before < 0) == (after < 0)) continue;
      const float t = before / (before - after);
      below.push_back({vertex_between(from.rest, to.rest, t), vertex_between(from.bent, to.bent, t),
                       std::lerp(from.fold_m, to.fold_m, t)});
      above.push_back(below.back());
    }
    polygon = std::move(above);
    return below;
  }

  void cut(Polygon polygon, int family) {
    // A triangle of a very coarse or very large model could otherwise be cut without end.
    constexpr int max_cuts = 12;
    if (polygon.size() < 3) return;
    if (family == glm::vec4::length()) return add_facet(polygon);
    int low = facet_of(polygon.front())[family], high = low;
    for (const Corner& corner : polygon) {
      low = std::min(low, facet_of(corner)[family]);
      high = std::max(high, facet_of(corner)[family]);
    }
    for (int plane = low + 1; plane <= high && high - low <= max_cuts; ++plane)
      cut(take_below(polygon, family, static_cast<float>(plane)), family + 1);
    cut(std::move(polygon), family + 1);
  }

  void add_facet(const Polygon& polygon) {
    glm::vec3 middle{};
    for (const Corner& corner : polygon)
      middle += corner.rest.position / static_cast<float>(polygon.size());
    const auto first = static_cast<std::uint32_t>(mesh_.rest.vertices.size());
    for (std::uint32_t at = 0; at < polygon.size(); ++at) {
      mesh_.rest.vertices.push_back(polygon[at].rest);
      mesh_.bent.vertices.push_back(folded(polygon[at], planes_at(middle)));
      if (at >= 2)
        mesh_.bent.indices.insert(mesh_.bent.indices.end(), {first, first + at - 1, first + at});
    }
  }

  CreasedMesh& mesh_;
  glm::vec3 half_size_m_;
  BonnetTent tent_;
};

}  // namespace

BonnetTent tent_of(const gfx::Mesh& bonnet, const content::HitLog& hits, glm::vec3 half_size_m) {
  // Any higher, and it would hide the road from the driver.
  constexpr float max_height_m = 0.15F;
  const auto [front, back] = std::ranges::minmax(
      bonnet.vertices, {}, [](const gfx::Vertex& vertex) { return vertex.position.z; });
  gfx::Mesh edge;
  for (const float x : {-0.5F, 0.0F, 0.5F})
    edge.vertices.push_back({.position = {x, front.position.y, front.position.z}});
  float crushed_m = 0;
  for (const gfx::Vertex& vertex : dented(edge, hits, half_size_m).vertices)
    crushed_m = std::max(crushed_m, vertex.position.z - front.position.z);
  return {front.position.z, std::max(back.position.z, front.position.z + 0.1F),
          std::clamp(1.2F * crushed_m - 0.02F, 0.0F, max_height_m)};
}

CreasedMesh creased(const gfx::Mesh& undamaged, const content::HitLog& hits, glm::vec3 half_size_m,
                    const BonnetTent& tent) {
  CreasedMesh mesh{undamaged, dented(undamaged, hits, half_size_m)};
  if (undamaged.zone_dents.empty() && undamaged.dent_limits_m.empty())
    Creaser(mesh, half_size_m, tent).crease();
  return mesh;
}

}  // namespace hairpin::scene
