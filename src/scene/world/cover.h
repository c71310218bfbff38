#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "content/silhouette.h"
#include "content/stage_look.h"
#include "draw/draw_list.h"

namespace hairpin {

/// How far the eye gets in each direction before the ground or the woods stop it.
///
/// It is a coarse grid on an upright plane in front of the camera, where the ground hides all that
/// is below it and a billboard is a rectangle. Leaves never quite close a view, so each point keeps
/// the share that is still open, and counts as closed when next to nothing is.
class Cover {
 public:
  /// Starts afresh. Until then it hides nothing, nor does it from a camera that looks far up or
  /// down.
  void look_from(const Camera& camera, const Viewport& viewport);

  /// Lays those parts that are earth. All the ground comes first.
  void lay_ground(const Model& land, glm::vec3 origin);
  /// Then the billboards, from near to far. Returns the height in the billboard's own space under
  /// which none of it is seen, or nothing if it is all hidden.
  [[nodiscard]] std::optional<float> lay(const Silhouette& silhouette, const Placement& placement);

  /// What is out of the picture counts as hidden.
  [[nodiscard]] bool hides(const CellBounds& box) const;
  [[nodiscard]] bool hides(std::span<const glm::vec3> corners) const;
  /// Adds the part to `list`, less its triangles that are hidden or face away.
  void add_seen(Pass pass, const Part& part, glm::vec3 origin, DrawList& list);

 private:
  static constexpr int columns = 128, rows = 72;

  /// Column, row from the bottom, and depth in metres. Behind the plane only the depth is of use.
  [[nodiscard]] glm::vec3 project(glm::vec3 place) const;
  void project_vertices(const Mesh& mesh, glm::vec3 origin, std::optional<Rising> rising = {});
  void lay_edge(glm::vec3 left, glm::vec3 right);
  [[nodiscard]] bool is_closed(glm::vec3 low, glm::vec3 high) const;

  bool looking_ = false;
  glm::vec3 eye_{}, ahead_{}, right_{};
  glm::vec2 first_slope_{}, points_per_slope_{};
  std::array<std::array<float, columns>, rows> closed_at_m_{}, open_share_{};

  // Room to work in.
  std::array<Silhouette::Strip, columns> strips_{};
  std::vector<glm::vec3> projected_;
  std::vector<std::uint32_t> seen_;
};

}  // namespace hairpin
