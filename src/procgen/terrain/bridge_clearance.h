#pragma once

#include <vector>

#include "core/math/cell_index.h"
#include "procgen/terrain/cross_section.h"

namespace hairpin::procgen {

/// Cuts the land away below bridge decks. A real bridge may run along a hillside, and the measured
/// ground may be higher than its deck.
class BridgeClearance {
 public:
  BridgeClearance() = default;
  explicit BridgeClearance(const std::vector<CrossSection>& sections);

  /// Returns `height_m`, or less if a deck is near.
  [[nodiscard]] Fixed limited_height_m(Vec2 point, Fixed height_m) const;

 private:
  /// One piece of a deck's centre line. Each inset is the distance to the deck's nearer end.
  struct Piece {
    Vec3 from, to;
    Fixed from_inset_m, to_inset_m, half_width_m;
  };

  std::vector<Piece> pieces_;
  CellIndex index_;
};

}  // namespace hairpin::procgen
