#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "content/visuals/occluder_mask.h"
#include "content/visuals/stage_visuals.h"
#include "gfx/draw_list.h"

namespace hairpin::scene {

/// Occlusion culling on the CPU, with a coarse depth buffer on a vertical plane in front of the
/// camera. On that plane the ground hides everything below it, and a billboard is a rectangle.
/// Foliage is never quite opaque, so each sample keeps a transmittance, and takes a depth only when
/// that is nearly zero.
class OcclusionBuffer {
 public:
  /// Clears the buffer for a view. It hides nothing before this is called, or if the camera looks
  /// steeply up or down.
  void begin(const gfx::Camera& camera, const gfx::Viewport& viewport);

  /// Rasterises the parts that are solid ground. Add all the terrain before any billboard.
  void add_terrain(const gfx::Model& land, glm::vec3 origin);
  /// Tests and rasterises a billboard. Add them from front to back. Returns the height in the
  /// billboard's space below which it is hidden, or nothing if all of it is.
  [[nodiscard]] std::optional<float> add_billboard(const content::OccluderMask& mask,
                                                   const gfx::Instance& instance);

  /// Anything outside the view counts as hidden.
  [[nodiscard]] bool hides(const content::CellBounds& box) const;
  [[nodiscard]] bool hides(std::span<const glm::vec3> corners) const;
  /// Adds the part to `list`, without its hidden and back-facing triangles.
  void submit_visible(gfx::RenderQueue queue, const gfx::Part& part, glm::vec3 origin,
                      gfx::DrawList& list);

 private:
  static constexpr int columns = 128, rows = 72;

  /// Returns the column, the row from the bottom, and the depth in metres. Behind the camera, only
  /// the depth is valid.
  [[nodiscard]] glm::vec3 project(glm::vec3 place) const;
  void project_vertices(const gfx::Mesh& mesh, glm::vec3 origin,
                        std::optional<gfx::TerrainMorph> terrain_morph = {});
  void rasterise_edge(glm::vec3 left, glm::vec3 right);
  [[nodiscard]] bool is_rect_hidden(glm::vec3 low, glm::vec3 high) const;

  bool active_ = false;
  glm::vec3 eye_{}, ahead_{}, right_{};
  glm::vec2 first_slope_{}, samples_per_slope_{};
  std::array<std::array<float, columns>, rows> depth_m_{}, transmittance_{};

  // These scratch buffers are kept to avoid allocation.
  std::array<content::OccluderMask::Strip, columns> strips_{};
  std::vector<glm::vec3> projected_;
  std::vector<std::uint32_t> visible_;
};

}  // namespace hairpin::scene
