#pragma once

#include <array>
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
  /// In software a hidden pixel costs more than a draw, so there the props go from near to far in
  /// bands, which end at these distances. Elsewhere they are all in the first.
  static constexpr std::array band_ends_m{24.0F, 45.0F, 100.0F};
  std::array<PropBatches, band_ends_m.size() + 1> bands_;
  PropBatches casters_;
};

}  // namespace hairpin
