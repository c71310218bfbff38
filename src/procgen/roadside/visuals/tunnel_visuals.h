#pragma once

#include <span>

#include "content/visuals/stage_visuals.h"
#include "procgen/roadside/roadside_props.h"
#include "procgen/roadside/visuals/model_style.h"

namespace hairpin::procgen {

/// Builds the linings, lamps and portals of tunnels. It borrows `tunnels`.
class TunnelVisuals {
 public:
  TunnelVisuals(const ModelStyle& style, std::span<const Tunnel> tunnels);

  void add_to(content::CellVisuals& cell, Rect area) const;

 private:
  std::span<const Tunnel> tunnels_;
  ModelStyle style_;
  Rgba stone_;
  gfx::Material lining_, masonry_;
};

}  // namespace hairpin::procgen
