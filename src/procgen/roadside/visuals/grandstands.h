#pragma once

#include <memory>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "procgen/landscape.h"
#include "procgen/roadside/prop_volumes.h"

namespace hairpin::procgen {

/// The stands and floodlights of an arena. They are behind its hoardings, so cars never meet them.
class Grandstands {
 public:
  explicit Grandstands(const Landscape& landscape);

  /// Adds the stands in `area` to `cell`. The area excludes its high edges.
  void add_to(content::CellVisuals& cell, Rect area) const;
  /// Adds their crowds and their lamps.
  void add_to(content::Surroundings& surroundings) const;

 private:
  struct Site {
    Footprint footprint;  ///< Its direction is towards the road.
    Vec3 foot;

    [[nodiscard]] float heading_rad() const;
  };

  void place_masts(const Landscape& landscape);

  std::vector<Site> sites_;
  std::vector<Site> masts_;  ///< They light the road between the stands.
  bool is_cold_;
  std::shared_ptr<const content::Prop> stand_, mast_;
};

}  // namespace hairpin::procgen
