#pragma once

#include <glm/glm.hpp>

#include <array>
#include <functional>
#include <memory>
#include <span>

#include "gfx/model.h"
#include "procgen/cars/visuals/finishes.h"
#include "procgen/cars/visuals/loft.h"

namespace hairpin::procgen {

/// What all the models of one car, at one level of detail, have in common.
struct CarStyle {
  Tessellation tessellation;
  TeamColours colours;
  std::shared_ptr<const gfx::Image> livery;
  float cockpit_fineness = 1;  ///< It divides the tolerance of what is just in front of the driver.
};

/// Builds a model from shapes of any `CarMaterial`, with one mesh for each finish.
class ModelBuilder {
 public:
  struct Point {
    glm::vec3 position;
    glm::vec2 uv;  ///< Within the material's tile.
  };

  /// Borrows the style.
  explicit ModelBuilder(const CarStyle& style) : style_(style) {}

  /// These apply to every new shape. The frame may scale and mirror.
  glm::mat4 frame{1};
  const CarMaterial* material = nullptr;
  float openness = 1;
  float fineness = 1;  ///< It divides the style's tolerance.

  /// Adds a smooth surface. Seen from its front, columns run to the right and rows run up. Two
  /// rows or columns in the same place make a sharp edge.
  void surface(int rows, int columns, const std::function<Point(int row, int column)>& point);
  /// Adds a flat polygon that is all visible from its centre. Its corners run anticlockwise.
  void polygon(std::span<const Point> corners);
  /// Extrudes an anticlockwise outline from z = -`half_depth_m` to z = `half_depth_m`, with
  /// bevelled ends. At the first end it is scaled by `taper`. Its tile covers it as seen along z.
  void prism(std::span<const RoundedCorner> outline, float half_depth_m, float bevel_m,
             glm::vec2 taper = {1, 1});
  /// Turns a profile of (radius, z) round the z axis. Its front is on the right of its direction.
  /// Its tile is seen along z, or is wrapped round it.
  void lathe(std::span<const RoundedCorner> profile, bool wraps_tile = false);
  /// Adds a tube whose radius passes evenly through `radii_m`.
  void tube(std::span<const RoundedCorner> path, std::span<const float> radii_m);
  void tube(glm::vec3 from, glm::vec3 to, float radius_m);

  /// These add vertices and triangles directly. `uv` is in the atlas, and the frame is not applied.
  std::uint32_t add_vertex(glm::vec3 position, glm::vec3 normal, glm::vec2 uv);
  void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);

  /// Calls `change` on every vertex so far.
  void edit(const std::function<void(gfx::Vertex&)>& change);
  /// Returns the model, with `origin` moved to the origin, and empties the builder.
  [[nodiscard]] gfx::Model take(glm::vec3 origin = {});
  [[nodiscard]] const CarStyle& style() const { return style_; }
  [[nodiscard]] float tolerance_m() const { return style_.tessellation.tolerance_m / fineness; }
  [[nodiscard]] bool has_details() const { return style_.tessellation.has_details; }

 private:
  [[nodiscard]] gfx::Mesh& mesh();
  [[nodiscard]] glm::vec2 atlas_uv(glm::vec3 position, glm::vec2 uv) const;

  const CarStyle& style_;
  std::array<gfx::Mesh, finish_count> meshes_;
};

}  // namespace hairpin::procgen
