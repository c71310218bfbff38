#pragma once

#include "content/visuals/stage_visuals.h"
#include "procgen/roadside/roadside_props.h"
#include "procgen/roadside/visuals/model_style.h"

namespace hairpin::procgen {

/// Builds the meshes of walls, fences, hedges, wires and pavements. It borrows `roadside`.
class BarrierVisuals {
 public:
  BarrierVisuals(const ModelStyle& style, const RoadsideProps& roadside);

  /// Covers the hedges of the cells that are built from now on with sprigs of leaves.
  void grow_hedge_leaves();
  void add_to(content::CellVisuals& cell, Rect area, content::Detail detail) const;

 private:
  const RoadsideProps& roadside_;
  ModelStyle style_;
  Rgba stone_, garden_;
  gfx::Material masonry_, adverts_, leaves_, sprigs_;
};

}  // namespace hairpin::procgen
