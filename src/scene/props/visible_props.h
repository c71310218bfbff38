#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "scene/culling/frustum.h"
#include "scene/culling/occlusion_buffer.h"
#include "scene/props/instance_batcher.h"
#include "scene/terrain/cell_cache.h"

namespace hairpin::scene {

/// Culls a view's props, and selects a level of detail for each by its distance.
class VisibleProps {
 public:
  VisibleProps(const gfx::SceneSettings& settings, float cells_range_m);

  /// It leaves out those within `cleared_m` of the centre of the list's clearing.
  void add(const ReadyCell& cell, const Frustum& frustum, const gfx::DrawList& list,
           float cleared_m);
  /// Moves the props that `occlusion` does not hide to `list`, and adds them to it as occluders.
  void flush(OcclusionBuffer& occlusion, gfx::DrawList& list);

 private:
  using LevelIterator = std::vector<content::Prop::Level>::const_iterator;
  /// Adds the next level too, where this one is near the end of its range.
  void add_dissolving(const content::Prop& prop, LevelIterator level, gfx::Instance instance,
                      float distance_m);

  struct SortedProp {
    const content::Prop* prop;
    const content::Prop::Level* level;
    gfx::Instance instance;
    float depth_m;
  };

  /// With occlusion culling, props are drawn from front to back in bands, to reduce overdraw. Each
  /// band ends at twice the distance of the last, so its billboards need the next mipmap level.
  static constexpr std::array band_ends_m{24.0F, 48.0F, 96.0F, 192.0F};
  [[nodiscard]] static std::size_t band_for(float distance_m, float scale);

  gfx::SceneSettings settings_;
  float cells_range_m_;
  std::vector<SortedProp> sorted_;
  std::array<InstanceBatcher, band_ends_m.size() + 1> bands_;
  InstanceBatcher night_lights_;
};

}  // namespace hairpin::scene
