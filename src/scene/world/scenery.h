#pragma once

#include <utility>
#include <vector>

#include "scene/frustum.h"
#include "scene/world/cell_cache.h"
#include "scene/world/cover.h"
#include "scene/world/prop_batches.h"
#include "scene/world/props_in_view.h"

namespace hairpin {

/// Draws a stage's cells: their land, their props, and the shadows that those cast.
class Scenery {
 public:
  /// Borrows the look.
  Scenery(const StageLook& look, Quality quality);

  [[nodiscard]] CellCache& cells() { return cells_; }

  /// `list` must already have its camera, viewport and sun view.
  void draw(DrawList& list);

  /// Of the view that was drawn last.
  [[nodiscard]] const Cover& cover() const { return cover_; }

 private:
  void add_land(const ReadyCell& cell, DrawList& list);
  void add_far_land(const Frustum& frustum, DrawList& list);
  void add_casters(const ReadyCell& cell, DrawList& list);

  Quality quality_;
  CellCache cells_;
  std::vector<std::pair<const Part*, CellBounds>> far_pieces_;
  std::vector<ReadyCell> in_view_;
  Cover cover_;
  PropsInView props_;
  PropBatches casters_;
};

}  // namespace hairpin
