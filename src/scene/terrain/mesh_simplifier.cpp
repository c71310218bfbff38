#include "scene/terrain/mesh_simplifier.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "content/visuals/stage_visuals.h"

namespace hairpin::scene {
namespace {

using Index = std::uint32_t;
using Triangle = std::array<Index, 3>;

constexpr float colour_tolerance = 18, light_tolerance = 36;  // These are out of 255.
constexpr float normal_tolerance = 0.14F;
constexpr float uv_tolerance_per_m = 0.3F;
/// A collapse that turns a triangle further than this would fold the mesh over.
constexpr float min_turn_cosine = 0.9F;
/// Each collapse rechecks every removed vertex around it, so a higher limit would be too slow.
constexpr std::size_t max_removed_in_fan = 8;

bool can_simplify(const gfx::Part& part) {
  return part.mesh->is_solid_ground || part.material.is_height_blended() ||
         part.material.shading == gfx::Shading::water;
}

/// Returns whether a triangle passes near `vertex`, and has nearly the same attributes there.
bool approximates(const gfx::Vertex& vertex, const std::array<const gfx::Vertex*, 3>& corners,
                  float tolerance_m) {
  const glm::vec3 a = corners[0]->position - vertex.position,
                  b = corners[1]->position - vertex.position,
                  c = corners[2]->position - vertex.position;
  const glm::mat3 facing(glm::cross(b, c), glm::cross(c, a), glm::cross(a, b));
  // These are the barycentric coordinates of roughly the triangle's nearest point.
  glm::vec3 fractions = glm::max((facing[0] + facing[1] + facing[2]) * facing, 0.0F);
  fractions /= fractions.x + fractions.y + fractions.z;
  const auto is_within = [&](float tolerance, auto value_of) {
    return glm::distance(value_of(vertex), value_of(*corners[0]) * fractions.x +
                                               value_of(*corners[1]) * fractions.y +
                                               value_of(*corners[2]) * fractions.z) < tolerance;
  };
  const auto colour = [](const gfx::Vertex& of) {
    return glm::vec4(of.colour.r, of.colour.g, of.colour.b, of.colour.a);
  };
  const auto light = [](const gfx::Vertex& of) { return glm::vec3(of.sun, of.sky, of.weight); };
  return is_within(tolerance_m, [](const gfx::Vertex& of) { return of.position; }) &&
         is_within(tolerance_m * uv_tolerance_per_m, [](const gfx::Vertex& of) { return of.uv; }) &&
         is_within(normal_tolerance, [](const gfx::Vertex& of) { return of.normal; }) &&
         is_within(colour_tolerance, colour) && is_within(light_tolerance, light);
}

/// Collapses vertices into their neighbours. Coincident vertices move together, even across parts.
class EdgeCollapser {
 public:
  EdgeCollapser(const gfx::Model& land, float tolerance_m) : tolerance_m_(tolerance_m) {
    for (const gfx::Part& part : land) {
      if (!can_simplify(part)) continue;
      const auto first = static_cast<Index>(vertices_.size());
      const gfx::Mesh& mesh = *part.mesh;
      bounds_.include(mesh);
      vertices_.insert(vertices_.end(), mesh.vertices.begin(), mesh.vertices.end());
      for (auto corner = mesh.indices.begin(); corner != mesh.indices.end(); corner += 3)
        triangles_.emplace_back(Triangle{first + corner[0], first + corner[1], first + corner[2]});
    }
    fans_.resize(vertices_.size());
    removed_.resize(triangles_.size());
    for (Index triangle = 0; triangle < triangles_.size(); ++triangle) {
      for (const Index corner : *triangles_[triangle]) fans_[corner].push_back(triangle);
    }
  }

  void simplify() {
    std::vector<Index> order(vertices_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](Index vertex) {
      const glm::vec3 place = at(vertex);
      return std::tuple(place.x, place.z, place.y, vertex);
    });
    for (auto first = order.begin(); first != order.end();) {
      const auto last =
          std::find_if(first, order.end(), [&](Index vertex) { return at(vertex) != at(*first); });
      try_to_remove({first, last});
      first = last;
    }
  }

  /// `land` must be the model that the collapser was made from.
  void write_to(gfx::Model& land) const {
    auto triangle = triangles_.begin();
    Index first = 0;
    for (gfx::Part& part : land) {
      if (!can_simplify(part)) continue;
      gfx::Mesh mesh{.is_solid_ground = part.mesh->is_solid_ground};
      std::vector<Index> renumbered(part.mesh->vertices.size());
      for (Index vertex = 0; vertex < renumbered.size(); ++vertex) {
        renumbered[vertex] = mesh.vertices.size();
        if (!fans_[first + vertex].empty()) mesh.vertices.push_back(vertices_[first + vertex]);
      }
      for (const auto end = triangle + part.mesh->indices.size() / 3; triangle != end; ++triangle) {
        if (!*triangle) continue;
        for (const Index corner : **triangle) mesh.indices.push_back(renumbered[corner - first]);
      }
      first += renumbered.size();
      part.mesh = std::make_shared<const gfx::Mesh>(std::move(mesh));
    }
  }

 private:
  [[nodiscard]] glm::vec3 at(Index vertex) const { return vertices_[vertex].position; }

  /// Returns the triangle's other two corners, in anticlockwise order.
  [[nodiscard]] std::pair<Index, Index> across(Index triangle, Index vertex) const {
    const auto [a, b, c] = *triangles_[triangle];
    if (a == vertex) return {b, c};
    return b == vertex ? std::pair(c, a) : std::pair(a, b);
  }

  [[nodiscard]] std::optional<Index> neighbour_at(Index vertex, glm::vec3 place) const {
    for (const Index triangle : fans_[vertex]) {
      for (const Index corner : *triangles_[triangle]) {
        if (at(corner) == place) return corner;
      }
    }
    return {};
  }

  /// Returns a triangle around `vertex` that would approximate `removed` after a collapse to
  /// `into`.
  [[nodiscard]] std::optional<Index> approximating_triangle(Index removed, Index vertex,
                                                            Index into) const {
    for (const Index triangle : fans_[vertex]) {
      const auto [b, c] = across(triangle, vertex);
      if (b != into && c != into &&
          approximates(vertices_[removed], {&vertices_[into], &vertices_[b], &vertices_[c]},
                       tolerance_m_))
        return triangle;
    }
    return {};
  }

  [[nodiscard]] bool can_collapse(Index vertex, Index into) const {
    std::size_t removed = 0;
    glm::vec3 area_lost_m2{};
    for (const Index triangle : fans_[vertex]) {
      removed += removed_[triangle].size();
      const auto [b, c] = across(triangle, vertex);
      const glm::vec3 was = glm::cross(at(b) - at(vertex), at(c) - at(vertex));
      area_lost_m2 += was / 2.0F;
      if (b == into || c == into) continue;
      const glm::vec3 normal = glm::cross(at(b) - at(into), at(c) - at(into));
      if (glm::dot(normal, was) <= min_turn_cosine * glm::length(normal) * glm::length(was))
        return false;
      area_lost_m2 -= normal / 2.0F;
    }
    // At a boundary of the mesh, the collapse must not cut a notch.
    if (glm::length(area_lost_m2) > tolerance_m_ * glm::distance(at(vertex), at(into)))
      return false;
    const auto is_approximated = [&](Index other) {
      return approximating_triangle(other, vertex, into).has_value();
    };
    return removed < max_removed_in_fan && is_approximated(vertex) &&
           std::ranges::all_of(
               fans_[vertex],
               [&](Index triangle) {
                 return std::ranges::all_of(removed_[triangle], is_approximated);
               });
  }

  void collapse(Index vertex, Index into) {
    std::vector<Index> removed{vertex};
    for (const Index triangle : fans_[vertex])
      std::ranges::copy(std::exchange(removed_[triangle], {}), std::back_inserter(removed));
    for (const Index other : removed) {
      if (const auto triangle = approximating_triangle(other, vertex, into))
        removed_[*triangle].push_back(other);
    }
    for (const Index triangle : std::exchange(fans_[vertex], {})) {
      const auto [b, c] = across(triangle, vertex);
      if (b == into || c == into) {
        std::erase(fans_[b], triangle);
        std::erase(fans_[c], triangle);
        triangles_[triangle].reset();
      } else {
        triangles_[triangle] = {into, b, c};
        fans_[into].push_back(triangle);
      }
    }
  }

  /// Collapses the coincident vertices to the nearest neighbour that all of them can join.
  void try_to_remove(std::span<const Index> coincident) {
    const glm::vec3 place = at(coincident.front());
    // A step at the rim would show the terrain's skirt as a line across the road.
    const bool on_rim = place.x == bounds_.low.x || place.x == bounds_.high.x ||
                        place.z == bounds_.low.z || place.z == bounds_.high.z;
    if (on_rim && coincident.size() > 1) return;

    std::optional<glm::vec3> nearest;
    for (const Index triangle : fans_[coincident.front()]) {
      const glm::vec3 next = at(across(triangle, coincident.front()).first);
      const auto can_join = [&](Index vertex_copy) {
        const auto into = neighbour_at(vertex_copy, next);
        return into && can_collapse(vertex_copy, *into);
      };
      const bool nearer = !nearest || glm::distance(next, place) < glm::distance(*nearest, place);
      if (nearer && std::ranges::all_of(coincident, can_join)) nearest = next;
    }
    if (!nearest) return;
    for (const Index vertex_copy : coincident) {
      if (const auto into = neighbour_at(vertex_copy, *nearest)) collapse(vertex_copy, *into);
    }
  }

  float tolerance_m_;
  content::CellBounds bounds_;
  std::vector<gfx::Vertex> vertices_;
  std::vector<std::optional<Triangle>> triangles_;
  std::vector<std::vector<Index>> fans_;  ///< The triangles around each vertex.
  /// The removed vertices that each triangle approximates.
  std::vector<std::vector<Index>> removed_;
};

}  // namespace

gfx::Model simplify_mesh(gfx::Model land, float tolerance_m) {
  EdgeCollapser collapser(land, tolerance_m);
  collapser.simplify();
  collapser.write_to(land);
  return land;
}

}  // namespace hairpin::scene
