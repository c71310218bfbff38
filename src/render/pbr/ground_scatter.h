#pragma once

#include <memory>
#include <vector>

#include "render/pbr/cached_maps.h"
#include "render/pbr/pbr_settings.h"

namespace hairpin::render {

/// Draws blades of grass and loose stones, as instances of one square tile of each. The vertex
/// shader stands them on the ground map. Further tiles draw fewer of them, and draw those wider.
class GroundScatter {
 public:
  GroundScatter();

  void draw(const PbrSettings& settings, const PbrUniforms& frame, const GroundMapTarget& map,
            const PbrShaders& shaders, GpuResourceCache& resources, FrameStats& stats);

 private:
  /// Sorts the visible tiles into `levels_`. Each level needs half the density of the last.
  void find_tiles(const PbrUniforms& frame, float dense_m, float range_m);

  std::shared_ptr<const gfx::Mesh> grass_, stones_;
  std::array<std::vector<gfx::Instance>, 8> levels_;
};

}  // namespace hairpin::render
