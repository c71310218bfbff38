#pragma once

#include <cstdint>

#include "content/stage/geography.h"
#include "procgen/terrain/road_field.h"

namespace hairpin::procgen {

/// What grows or lies on real land at one point.
struct Habitat {
  content::LandCover cover = content::LandCover::unmapped;
  Fixed alpine;  ///< It rises from 0 to 1 as the trees thin out towards the tree line.
  Fixed snow;    ///< It rises from 0 to 1 across the snow line.
  bool suits_conifers = false;
};

/// A plan's geography, with its heights bent to meet the road.
class RealLand {
 public:
  /// It borrows `geography`.
  RealLand(const content::Geography& geography, const RoadField& road, std::uint64_t seed);

  [[nodiscard]] Fixed height_m(Vec2 point) const;
  [[nodiscard]] Habitat habitat_at(Vec2 point, Fixed height_m) const;
  /// Returns the forest's density. Where the map is silent, it is `generated` up to the tree line.
  [[nodiscard]] Fixed woodland_at(Vec2 point, const Habitat& habitat, Fixed generated) const;

 private:
  /// Domain warping hides the raster's steps along the edges of woods and fields.
  [[nodiscard]] Vec2 warped(Vec2 point) const;

  const content::Geography& geography_;
  std::uint64_t seed_;
  Raster<Fixed> offsets_m_;  ///< They are added to the real heights.
};

}  // namespace hairpin::procgen
