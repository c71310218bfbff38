#include "scene/world/thinning.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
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

constexpr float too_far = std::numeric_limits<float>::max();
constexpr float colour_leeway = 18, light_leeway = 36;  // Of 255.
constexpr float normal_leeway = 0.14F;
constexpr float uv_leeway_per_m = 0.3F;
/// A triangle that turns further than this is folding over.
constexpr float least_turn_cosine = 0.9F;

bool can_thin(const Part& part) {
  return part.mesh->is_earth || part.material.crumbles() || part.material.shading == Shading::water;
}

/// In leeways, between a vertex and a blend of three others.
float difference(const Vertex& vertex, const std::array<const Vertex*, 3>& others, glm::vec3 shares,
                 float leeway_m) {
  const auto in = [&](auto value_of) {
    return glm::distance(value_of(vertex), value_of(*others[0]) * shares.x +
                                               value_of(*others[1]) * shares.y +
                                               value_of(*others[2]) * shares.z);
  };
  const float moved = in([](const Vertex& of) { return of.position; }) / leeway_m;
  if (moved > 1) return moved;
  const auto colour = [](const Vertex& of) {
    return glm::vec4(of.colour.r, of.colour.g, of.colour.b, of.colour.a);
  };
  const auto light = [](const Vertex& of) { return glm::vec3(of.sun, of.sky, of.sway); };
  return std::max({moved, in(colour) / colour_leeway, in(light) / light_leeway,
                   in([](const Vertex& of) { return of.normal; }) / normal_leeway,
                   in([](const Vertex& of) { return of.uv; }) / (leeway_m * uv_leeway_per_m)});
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
    strayed_.resize(vertices_.size());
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

  /// How far, in leeways, the surface would have strayed at `vertex` if it were merged `into`.
  [[nodiscard]] float straying(Index vertex, Index into) const {
    float least = too_far;
    for (const Index triangle : fans_[vertex]) {
      const auto [b, c] = across(triangle, vertex);
      if (b == into || c == into) continue;
      const glm::vec3 to_a = at(into) - at(vertex), to_b = at(b) - at(vertex),
                      to_c = at(c) - at(vertex);
      const glm::vec3 normal = glm::cross(to_b - to_a, to_c - to_a), was = glm::cross(to_b, to_c);
      if (glm::dot(normal, was) <= least_turn_cosine * glm::length(normal) * glm::length(was))
        return too_far;
      // Of its corners, at about the point of the new triangle that is nearest to the vertex.
      const glm::vec3 weights =
          glm::max(normal * glm::mat3(was, glm::cross(to_c, to_a), glm::cross(to_a, to_b)), 0.0F);
      least = std::min(
          least, difference(vertices_[vertex], {&vertices_[into], &vertices_[b], &vertices_[c]},
                            weights / (weights.x + weights.y + weights.z), leeway_m_));
    }
    return least + strayed_[vertex];
  }

  void merge(Index vertex, Index into) {
    // Whatever was merged into a vertex lay about halfway to its next neighbour.
    strayed_[into] = std::max(strayed_[into], straying(vertex, into) / 2);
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

    glm::vec3 nearest{};
    float nearest_m = too_far;
    for (const Index triangle : fans_[copies.front()]) {
      const glm::vec3 next = at(across(triangle, copies.front()).first);
      const auto can_join = [&](Index copy) {
        const auto into = neighbour_at(copy, next);
        return into && straying(copy, *into) < 1;
      };
      if (glm::distance(next, place) >= nearest_m || !std::ranges::all_of(copies, can_join))
        continue;
      nearest = next;
      nearest_m = glm::distance(next, place);
    }
    if (nearest_m == too_far) return;
    for (const Index copy : copies) {
      if (const auto into = neighbour_at(copy, nearest)) merge(copy, *into);
    }
  }

  float leeway_m_;
  CellBounds bounds_;
  std::vector<Vertex> vertices_;
  std::vector<std::optional<Triangle>> triangles_;
  std::vector<std::vector<Index>> fans_;  ///< The triangles round each vertex.
  std::vector<float> strayed_;            ///< In leeways, round each vertex.
};

}  // namespace

Model thinned(Model land, float leeway_m) {
  Thinner thinner(land, leeway_m);
  thinner.thin();
  thinner.write_to(land);
  return land;
}

}  // namespace hairpin
