#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "gfx/model.h"

namespace hairpin::gfx {

/// Builds a mesh from simple shapes.
class MeshBuilder {
 public:
  /// Every new vertex copies its colour, gloss and other attributes from this one.
  Vertex pen;
  /// The transform of every new shape. It may rotate, translate and mirror, but not scale.
  glm::mat4 frame{1};

  /// The corners run anticlockwise from the bottom left. Texture coordinates run from 0 to
  /// `repeats`.
  void quad(const std::array<glm::vec3, 4>& corners, glm::vec2 repeats = {1, 1},
            glm::vec2 first_uv = {});
  void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c);
  /// The texture repeats every `texture_m` metres.
  void box(glm::vec3 low, glm::vec3 high, float texture_m = 1);
  /// Adds a smooth, capped cylinder or cone.
  void tube(glm::vec3 from, glm::vec3 to, float from_radius_m, float to_radius_m, int sides = 6);
  void ball(glm::vec3 middle, glm::vec3 radii_m, int sides = 8);
  /// Adds a smooth surface through a grid of `rows` x `columns` points. Seen from its front,
  /// columns run to the right and rows run up. The texture covers it once, upright.
  void skin(int rows, int columns, const std::function<glm::vec3(int row, int column)>& point);

  [[nodiscard]] bool empty() const { return mesh_.indices.empty(); }
  /// Returns the vertices so far, for editing. Adding a shape invalidates the span.
  [[nodiscard]] std::span<Vertex> vertices() { return mesh_.vertices; }
  /// Returns the finished mesh, and resets the builder to an empty one.
  [[nodiscard]] Part take(Material material);

 private:
  std::uint32_t add(glm::vec3 position, glm::vec3 normal, glm::vec2 uv);
  void face(std::uint32_t a, std::uint32_t b, std::uint32_t c);

  Mesh mesh_;
};

}  // namespace hairpin::gfx
