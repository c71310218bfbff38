#include "scene/world/thinning.h"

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

#include "content/stage_look.h"

namespace hairpin {
namespace {

using Index = std::uint32_t;
using Triangle = std::array<Index, 3>;

constexpr float colour_leeway = 18, light_leeway = 36;  // Of 255.
constexpr float normal_leeway = 0.14F;
constexpr float uv_leeway_per_m = 0.3F;
/// A triangle that turns further than this is folding over.
constexpr float least_turn_cosine = 0.9F;
/// Each merge checks anew all that were left out round it, so more would take too long.
constexpr std::size_t most_left_out_in_fan = 8;

bool can_thin(const Part& part) {
  return part.mesh->is_earth || part.material.crumbles() || part.material.shading == Shading::water;
}

/// Whether a triangle passes near enough to `vertex`, and looks there as it does.
bool stands_in_for(const Vertex& vertex, const std::array<const Vertex*, 3>& corners,
                   float leeway_m) {
  const glm::vec3 a = corners[0]->position - vertex.position,
                  b = corners[1]->position - vertex.position,
                  c = corners[2]->position - vertex.position;
  const glm::mat3 facing(glm::cross(b, c), glm::cross(c, a), glm::cross(a, b));
  // Of its corners, at about its nearest point.
  glm::vec3 shares = glm::max((facing[0] + facing[1] + facing[2]) * facing, 0.0F);
  shares /= shares.x + shares.y + shares.z;
  const auto is_within = [&](float leeway, auto value_of) {
    return glm::distance(value_of(vertex), value_of(*corners[0]) * shares.x +
                                               value_of(*corners[1]) * shares.y +
                                               value_of(*corners[2]) * shares.z) < leeway;
  };
  const auto colour = [](const Vertex& of) {
    return glm::vec4(of.colour.r, of.colour.g, of.colour.b, of.colour.a);
  };
  const auto light = [](const Vertex& of) { return glm::vec3(of.sun, of.sky, of.sway); };
  return is_within(leeway_m, [](const Vertex& of) { return of.position; }) &&
         is_within(leeway_m * uv_leeway_per_m, [](const Vertex& of) { return of.uv; }) &&
         is_within(normal_leeway, [](const Vertex& of) { return of.normal; }) &&
         is_within(colour_leeway, colour) && is_within(light_leeway, light);
}

/// Merges vertices into their neighbours. Those at one place, in whatever part, go together.
class Thinner {
 public:
  Thinner(const Model& land, float leeway_m) : leeway_m_(leeway_m) {
    for (const Part& part : land) {
      if (!can_thin(part)) continue;
      const auto first = static_cast<Index>(vertices_.size());
      const Mesh& mesh = *part.mesh;
      bounds_.include(mesh);
      vertices_.insert(vertices_.end(), mesh.vertices.begin(), mesh.vertices.end());
      for (auto corner = mesh.indices.begin(); corner != mesh.indices.end(); corner += 3)
        triangles_.emplace_back(Triangle{first + corner[0], first + corner[1], first + corner[2]});
    }
    fans_.resize(vertices_.size());
    left_out_.resize(triangles_.size());
    for (Index triangle = 0; triangle < triangles_.size(); ++triangle) {
      for (const Index corner : *triangles_[triangle]) fans_[corner].push_back(triangle);
    }
  }

  void thin() {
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

  /// `land` is the one that it was made from.
  void write_to(Model& land) const {
    auto triangle = triangles_.begin();
    Index first = 0;
    for (Part& part : land) {
      if (!can_thin(part)) continue;
      Mesh mesh{.is_earth = part.mesh->is_earth};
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
      part.mesh = std::make_shared<const Mesh>(std::move(mesh));
    }
  }

 private:
  [[nodiscard]] glm::vec3 at(Index vertex) const { return vertices_[vertex].position; }

  /// The other two corners, anticlockwise.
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

  /// Which of the triangles round `vertex` would stand in for `left_out`, were it merged `into`.
  [[nodiscard]] std::optional<Index> stand_in(Index left_out, Index vertex, Index into) const {
    for (const Index triangle : fans_[vertex]) {
      const auto [b, c] = across(triangle, vertex);
      if (b != into && c != into &&
          stands_in_for(vertices_[left_out], {&vertices_[into], &vertices_[b], &vertices_[c]},
                        leeway_m_))
        return triangle;
    }
    return {};
  }

  [[nodiscard]] bool can_merge(Index vertex, Index into) const {
    std::size_t left_out = 0;
    glm::vec3 area_lost_m2{};
    for (const Index triangle : fans_[vertex]) {
      left_out += left_out_[triangle].size();
      const auto [b, c] = across(triangle, vertex);
      const glm::vec3 was = glm::cross(at(b) - at(vertex), at(c) - at(vertex));
      area_lost_m2 += was / 2.0F;
      if (b == into || c == into) continue;
      const glm::vec3 normal = glm::cross(at(b) - at(into), at(c) - at(into));
      if (glm::dot(normal, was) <= least_turn_cosine * glm::length(normal) * glm::length(was))
        return false;
      area_lost_m2 -= normal / 2.0F;
    }
    // At an edge of the mesh, it must not cut a notch.
    if (glm::length(area_lost_m2) > leeway_m_ * glm::distance(at(vertex), at(into))) return false;
    const auto is_served = [&](Index other) { return stand_in(other, vertex, into).has_value(); };
    return left_out < most_left_out_in_fan && is_served(vertex) &&
           std::ranges::all_of(
               fans_[vertex],
               [&](Index triangle) { return std::ranges::all_of(left_out_[triangle], is_served); });
  }

  void merge(Index vertex, Index into) {
    std::vector<Index> left_out{vertex};
    for (const Index triangle : fans_[vertex])
      std::ranges::copy(std::exchange(left_out_[triangle], {}), std::back_inserter(left_out));
    for (const Index other : left_out) {
      if (const auto triangle = stand_in(other, vertex, into))
        left_out_[*triangle].push_back(other);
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

  /// Moves the `copies` of a vertex to the nearest neighbour that all of them can join.
  void try_to_remove(std::span<const Index> copies) {
    const glm::vec3 place = at(copies.front());
    // A step at the rim would show the terrain's skirt as a line across the road.
    const bool on_rim = place.x == bounds_.low.x || place.x == bounds_.high.x ||
                        place.z == bounds_.low.z || place.z == bounds_.high.z;
    if (on_rim && copies.size() > 1) return;

    std::optional<glm::vec3> nearest;
    for (const Index triangle : fans_[copies.front()]) {
      const glm::vec3 next = at(across(triangle, copies.front()).first);
      const auto can_join = [&](Index copy) {
        const auto into = neighbour_at(copy, next);
        return into && can_merge(copy, *into);
      };
      const bool nearer = !nearest || glm::distance(next, place) < glm::distance(*nearest, place);
      if (nearer && std::ranges::all_of(copies, can_join)) nearest = next;
    }
    if (!nearest) return;
    for (const Index copy : copies) {
      if (const auto into = neighbour_at(copy, *nearest)) merge(copy, *into);
    }
  }

  float leeway_m_;
  CellBounds bounds_;
  std::vector<Vertex> vertices_;
  std::vector<std::optional<Triangle>> triangles_;
  std::vector<std::vector<Index>> fans_;      ///< The triangles round each vertex.
  std::vector<std::vector<Index>> left_out_;  ///< The vertices that each triangle stands in for.
};

}  // namespace

Model thinned(Model land, float leeway_m) {
  Thinner thinner(land, leeway_m);
  thinner.thin();
  thinner.write_to(land);
  return land;
}

}  // namespace hairpin
