#pragma once

#include <glm/glm.hpp>

#include <cstddef>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "gfx/scene_settings.h"

namespace hairpin::scene {

/// A cell that is ready to draw, with its distance from the camera.
struct ReadyCell {
  const content::CellVisuals* visuals;
  /// It is the same as `visuals->land` unless `SceneSettings::simplify_terrain` is set.
  const gfx::Model* simplified_land;
  const content::CellBounds* bounds;
  float distance_m;
};

/// Streams in the cells around each camera, each at the level of detail that its distance needs.
class CellCache {
 public:
  /// Borrows the look.
  CellCache(const content::StageVisuals& visuals, const gfx::SceneSettings& settings);

  /// Builds at most `max_cells` of the cells that `eye` needs, nearest first. Returns the fraction
  /// of them that is ready.
  float prepare(glm::vec3 eye, int max_cells);

  /// Returns the cells in range of `eye`, nearest first. If a cell's level of detail is not built
  /// yet, another level is used.
  [[nodiscard]] std::span<const ReadyCell> around(glm::vec3 eye);

  [[nodiscard]] float range_m() const { return range_m_; }

 private:
  struct CellRequest {
    std::size_t cell;
    content::Detail detail;
    float distance_m;
  };
  struct Built {
    content::CellVisuals visuals;
    gfx::Model simplified_land;
    int last_used = 0;
  };

  void find_requests(glm::vec3 eye);
  [[nodiscard]] Built build(const CellRequest& request) const;

  const content::StageVisuals& visuals_;
  gfx::SceneSettings settings_;
  float range_m_;
  std::map<std::pair<std::size_t, content::Detail>, Built> built_;
  std::vector<CellRequest> requests_;
  std::vector<ReadyCell> ready_;
  int uses_ = 0;
};

}  // namespace hairpin::scene
