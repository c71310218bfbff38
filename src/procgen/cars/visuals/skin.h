#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "content/car/damage.h"
#include "procgen/cars/visuals/loft.h"

namespace hairpin::procgen {

/// The right half of a body, as a mesh of convex polygons that outlines can be cut into. A cut adds
/// edges without changing the shape or the normals, and leaves no T-junctions.
class Skin {
 public:
  struct Vertex {
    glm::vec3 position, normal;
    float openness = 1;  ///< Ambient occlusion, from 0 to 1.
  };
  struct Face {
    std::vector<std::uint32_t> corners;  ///< Anticlockwise. A removed face has none.
    BodyZone zone = BodyZone::lower_body;
    content::CarPart panel = content::CarPart::bodywork;
    const CarMaterial* material = nullptr;  ///< The livery, if it is null.
    const Inlay* inlay = nullptr;
    bool is_wall = false;  ///< It is the side of a recess, and is never cut.
  };
  /// Indices of faces.
  using Region = std::vector<std::size_t>;

  explicit Skin(const Tessellation& tessellation) : tessellation_(tessellation) {}

  void add(const Loft& loft, BodyZone zone);
  void press(const Pressing& pressing);
  /// Cuts along an outline and returns what is inside it. `within` confines it to that inlay and
  /// those after it in their array.
  [[nodiscard]] Region cut(const ProjectedOutline& area, const Inlay* within = nullptr);
  /// Separates a region and moves it along its normals, which are first multiplied by `axes`.
  /// Walls of `wall_material` join it to its surroundings.
  void extrude(const Region& region, float height_m, glm::vec3 axes,
               const CarMaterial* wall_material);
  /// Adds walls from a region's border to that border moved by `offset`, which leave it in place.
  void add_walls(const Region& region, glm::vec3 offset, const CarMaterial* material);
  /// Copies a region, with vertices of its own.
  [[nodiscard]] Region duplicate(const Region& region);
  void remove(const Region& region);
  /// Adds to each face the vertices that cuts have put on its edges. Call it before reading faces.
  void close_junctions();

  /// Returns the outermost point that appears at `place` in a view, ignoring walls.
  [[nodiscard]] std::optional<Vertex> point_at(BodyView view, glm::vec2 place) const;
  [[nodiscard]] Vertex centre_of(const Face& face) const;
  [[nodiscard]] const Tessellation& tessellation() const { return tessellation_; }

  std::vector<Vertex> vertices;
  std::vector<Face> faces;

 private:
  using Edge = std::pair<std::uint32_t, std::uint32_t>;
  struct BorderEdge {
    Edge edge;
    std::size_t face;
  };

  [[nodiscard]] Region faces_near(const ProjectedOutline& area, const Inlay* within) const;
  /// Splits a face where `value` changes sign, and appends the new half to `region`.
  void split(std::size_t face, Region& region, const auto& value);
  void cut_along(glm::vec2 from, glm::vec2 to, BodyView view, Region& region);
  void close_junctions(Face& face) const;
  [[nodiscard]] std::vector<BorderEdge> border_of(const Region& region);
  void add_wall(const BorderEdge& border, glm::vec3 first_offset, glm::vec3 second_offset,
                const CarMaterial* material);

  Tessellation tessellation_;
  /// The vertex at which an edge has been split. The key holds the edge's two vertices.
  std::unordered_map<std::uint64_t, std::uint32_t> splits_;
};

}  // namespace hairpin::procgen
