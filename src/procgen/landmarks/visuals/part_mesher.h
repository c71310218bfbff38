#pragma once

#include <glm/glm.hpp>

#include <functional>
#include <map>
#include <span>

#include "gfx/model.h"
#include "procgen/landmarks/visuals/paints.h"

namespace hairpin::procgen {

/// Collects painted faces in one mesh for each finish. It gives them planar texture coordinates,
/// weathering and snow, and continues walls below the floor as foundations.
class PartMesher {
 public:
  using Grid = std::function<glm::vec3(int row, int column)>;

  /// A detailed mesh has large faces subdivided, because light and stains vary per vertex.
  PartMesher(bool is_detailed, bool has_snow) : is_detailed_(is_detailed), has_snow_(has_snow) {}

  Paint paint;
  glm::mat4 part{1};  ///< From the space of new faces to the structure's, whose floor is y = 0.
  glm::mat4 structure{1};  ///< From the structure's space to the mesh's.
  float foundation_m = 0;  ///< It is 0 for parts that do not stand on the ground.

  [[nodiscard]] bool is_detailed() const { return is_detailed_; }

  /// Adds a flat face. Its corners run anticlockwise, and must all be visible from the first.
  void polygon(std::span<const glm::vec3> corners);
  /// Adds a flat face. Two neighbouring corners may coincide.
  void quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d);
  /// Adds a smooth surface that is closed round its columns. Seen from outside, columns run to the
  /// right and rows run up.
  void sleeve(int rows, int columns, const Grid& point);
  /// Adds a square that shows the whole texture, and is lit as if it faced along `normal`.
  void card(glm::vec3 middle, glm::vec3 right, glm::vec3 up, glm::vec3 normal, float light);
  /// Adds a mesh that has its own colours.
  void coloured(const gfx::Mesh& mesh);

  [[nodiscard]] gfx::Model take(FinishMaterials& materials);

 private:
  [[nodiscard]] glm::vec3 in_structure(glm::vec3 point) const;
  [[nodiscard]] bool is_mirrored() const;
  [[nodiscard]] gfx::Vertex vertex_at(glm::vec3 point, glm::vec3 normal, glm::vec2 uv) const;
  // These take corners in the structure's space.
  void add_flat(std::span<const glm::vec3> corners, bool subdivides);
  void add_foundation(glm::vec3 from, glm::vec3 to);

  bool is_detailed_, has_snow_;
  std::map<Finish, gfx::Mesh> meshes_;
};

}  // namespace hairpin::procgen
