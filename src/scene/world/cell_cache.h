#pragma once

#include <glm/glm.hpp>

#include <cstddef>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "content/stage_look.h"
#include "draw/quality.h"

namespace hairpin {

/// A cell that is ready to draw, and how far it is from the camera.
struct ReadyCell {
  const CellLook* look;
  const Model* thin_land;  ///< At `low`, with fewer triangles than the look's. Otherwise the same.
  const CellBounds* bounds;
  float distance_m;
};

/// Keeps the cells round each camera built, each at the detail that its distance asks for.
class CellCache {
 public:
  /// Borrows the look.
  CellCache(const StageLook& look, Quality quality);

  /// Builds at most `max_cells` of those that `eye` needs, the nearest first, and returns the share
  /// of them that is ready.
  float prepare(glm::vec3 eye, int max_cells);

  /// Those within reach of `eye`, the nearest first. Any detail stands in for one not yet built.
  [[nodiscard]] std::span<const ReadyCell> around(glm::vec3 eye);

  [[nodiscard]] float reach_m() const { return reach_m_; }

 private:
  struct Need {
    std::size_t cell;
    Detail detail;
    float distance_m;
  };
  struct Built {
    CellLook look;
    Model thin_land;
    int last_used = 0;
  };

  void find_needs(glm::vec3 eye);
  [[nodiscard]] Built build(const Need& need) const;

  const StageLook& look_;
  Quality quality_;
  QualitySettings settings_;
  float reach_m_;
  std::map<std::pair<std::size_t, Detail>, Built> built_;
  std::vector<Need> needs_;
  std::vector<ReadyCell> ready_;
  int uses_ = 0;
};

}  // namespace hairpin
