#pragma once

#include <vector>

#include "scene/culling/frustum.h"
#include "scene/culling/occlusion_buffer.h"
#include "scene/props/visible_props.h"
#include "scene/terrain/cached_views.h"
#include "scene/terrain/cell_cache.h"

namespace hairpin::scene {

/// Submits a stage's cells: their terrain and their props, to the view and to its cached views.
class Scenery {
 public:
  /// Borrows the look.
  Scenery(const content::StageVisuals& visuals, const gfx::SceneSettings& settings);

  [[nodiscard]] CellCache& cells() { return cells_; }

  /// `list` must already have its camera, viewport, lights, environment and cached views' cameras.
  /// `baked_shadow` tints the cells' shadow decals. No prop is drawn within `cleared_m` of the
  /// centre of the list's clearing.
  void draw(gfx::DrawList& list, Rgba baked_shadow = {0, 0, 0, 0}, float cleared_m = 0);

  /// Returns the occlusion buffer of the view that was drawn last.
  [[nodiscard]] const OcclusionBuffer& occlusion() const { return occlusion_; }

 private:
  void add_land(const ReadyCell& cell, Rgba baked_shadow, gfx::DrawList& list);
  void add_far_terrain(const Frustum& frustum, gfx::DrawList& list);

  gfx::SceneSettings settings_;
  CellCache cells_;
  std::vector<FarPiece> far_pieces_;
  std::vector<ReadyCell> in_view_;
  OcclusionBuffer occlusion_;
  VisibleProps props_;
  CachedViewFiller cached_views_;
};

}  // namespace hairpin::scene
