#pragma once

#include <span>

#include "scene/props/instance_batcher.h"
#include "scene/terrain/cell_cache.h"

namespace hairpin::scene {

/// A piece of the far terrain or of the far forest.
struct FarPiece {
  const gfx::Part* part;
  content::CellBounds bounds;
};

/// Decides when one viewer's reflection probe and ground map are redrawn.
class CachedViewSchedule {
 public:
  /// `list` must already have its camera. With `has_mirrors`, the probe's faces that are behind it
  /// are redrawn in every frame.
  void update(const gfx::SceneSettings& settings, glm::vec3 probe_position, bool has_mirrors,
              gfx::DrawList& list);

 private:
  glm::vec3 probe_position_{1e9F}, map_centre_{1e9F};
  std::size_t next_face_ = 0;
};

/// Adds the scenery to the dirty shadow maps, probe faces and ground map of a draw list.
class CachedViewFiller {
 public:
  explicit CachedViewFiller(const gfx::SceneSettings& settings) : settings_(settings) {}

  void fill(std::span<const ReadyCell> cells, std::span<const FarPiece> far_pieces,
            gfx::DrawList& list);

 private:
  void add_casters(std::span<const ReadyCell> cells, int index, gfx::ShadowCascade& cascade);
  void add_prop_casters(const ReadyCell& cell, int index, const gfx::ShadowView& sun);
  void add_reflected(std::span<const ReadyCell> cells, std::span<const FarPiece> far_pieces,
                     const gfx::Camera& camera, gfx::ObjectList& objects);

  gfx::SceneSettings settings_;
  InstanceBatcher batcher_;
};

}  // namespace hairpin::scene
