#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "core/model.h"

namespace hairpin {

/// Gathers simple shapes into a mesh.
class MeshBuilder {
 public:
  /// Gives its colour, gloss and the rest to every vertex that is added.
  Vertex pen;
  /// Places every shape that is added. It may turn, move and mirror, but not stretch.
  glm::mat4 frame{1};

  /// The corners run anticlockwise from the bottom left, and show the texture from 0 to `repeats`.
  void quad(const std::array<glm::vec3, 4>& corners, glm::vec2 repeats = {1, 1},
            glm::vec2 first_uv = {});
  void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c);
  /// Its texture repeats every `texture_m`.
  void box(glm::vec3 low, glm::vec3 high, float texture_m = 1);
  /// A smooth, closed tube or cone.
  void tube(glm::vec3 from, glm::vec3 to, float from_radius_m, float to_radius_m, int sides = 6);
  void ball(glm::vec3 middle, glm::vec3 radii_m, int sides = 8);
  /// A smooth skin through `rows` x `columns` points. It faces the side from which columns run to
  /// the right and rows run up. The texture covers it once, upright.
  void skin(int rows, int columns, const std::function<glm::vec3(int row, int column)>& point);

  [[nodiscard]] bool empty() const { return mesh_.indices.empty(); }
  /// Those gathered so far, for what a pen cannot do. Adding a shape ends the span.
  [[nodiscard]] std::span<Vertex> vertices() { return mesh_.vertices; }
  /// Takes what has been gathered, and starts afresh.
  [[nodiscard]] Part take(Material material);

 private:
  std::uint32_t add(glm::vec3 position, glm::vec3 normal, glm::vec2 uv);
  void face(std::uint32_t a, std::uint32_t b, std::uint32_t c);

  Mesh mesh_;
};

}  // namespace hairpin
