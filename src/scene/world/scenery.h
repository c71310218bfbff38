#pragma once

#include <vector>

#include "scene/frustum.h"
#include "scene/world/cell_cache.h"
#include "scene/world/prop_batches.h"

namespace hairpin {

/// Draws a stage's cells: their land, and each prop at the level that its distance asks for.
class Scenery {
 public:
  /// Borrows the look.
  Scenery(const StageLook& look, Quality quality);

  [[nodiscard]] CellCache& cells() { return cells_; }

  /// `list` must already have its camera, viewport and sun view.
  void draw(DrawList& list);
  /// Only the land out to the horizon.
  void draw_far_land(DrawList& list) const;

 private:
  void add_props(const ReadyCell& cell, const Frustum& frustum, const Camera& camera);
  void add_casters(const ReadyCell& cell, DrawList& list);

  const StageLook& look_;
  Quality quality_;
  CellCache cells_;
  std::vector<CellBounds> far_bounds_;
  PropBatches batches_;
};

}  // namespace hairpin
