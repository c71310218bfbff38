#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "scene/frustum.h"
#include "scene/world/cell_cache.h"
#include "scene/world/cover.h"
#include "scene/world/prop_batches.h"

namespace hairpin {

/// Chooses the props that a view shows, each at the level that its distance asks for.
class PropsInView {
 public:
  PropsInView(Quality quality, float cells_reach_m);

  void add(const ReadyCell& cell, const Frustum& frustum, const Camera& camera);
  /// Moves to `list` those that `cover` does not hide, and lays them on it.
  void flush(Cover& cover, DrawList& list);

 private:
  struct Copy {
    const Prop* prop;
    const Prop::Level* level;
    Placement placement;
    float depth_m;
  };

  /// In software a hidden pixel costs more than a draw, so there the props go from near to far in
  /// bands. Each ends at twice the distance of the last, where its billboards need half the texels.
  static constexpr std::array band_ends_m{24.0F, 48.0F, 96.0F, 192.0F};
  [[nodiscard]] static std::size_t band_for(float distance_m, float scale);

  Quality quality_;
  float cells_reach_m_;
  std::vector<Copy> copies_;
  std::array<PropBatches, band_ends_m.size() + 1> bands_;
};

}  // namespace hairpin
