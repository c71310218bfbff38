#pragma once

#include <memory>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "procgen/roadside/roadside_props.h"
#include "procgen/roadside/visuals/barrier_visuals.h"
#include "procgen/roadside/visuals/tunnel_visuals.h"
#include "procgen/terrain/terrain.h"

namespace hairpin::procgen {

/// Builds the models of a stage's roadside props and barriers. It borrows its arguments.
class RoadsideVisuals {
 public:
  RoadsideVisuals(const Terrain& terrain, const RoadsideProps& roadside);

  void grow_hedge_leaves() { barriers_.grow_hedge_leaves(); }

  /// Adds the objects in `area` to `cell`. The area excludes its high edges.
  void add_to(content::CellVisuals& cell, Rect area, content::Detail detail) const;
  /// Adds the movable props and the start lamps.
  void add_to(content::Surroundings& surroundings) const;

 private:
  RoadsideVisuals(const ModelStyle& style, const RoadsideProps& roadside);

  const RoadsideProps& roadside_;
  std::vector<std::shared_ptr<const content::Prop>> props_;  ///< One for each fixture, or null.
  BarrierVisuals barriers_;
  TunnelVisuals tunnels_;
};

}  // namespace hairpin::procgen
