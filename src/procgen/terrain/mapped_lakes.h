#pragma once

#include <cstdint>

#include "content/stage/geography.h"
#include "procgen/terrain/shore.h"

namespace hairpin::procgen {

/// The lakes and the sea of real land, as a narrow-band signed distance field.
class MappedLakes {
 public:
  /// It borrows `geography`.
  explicit MappedLakes(const content::Geography& geography);

  [[nodiscard]] Shore nearest(Vec2 point) const;

 private:
  struct Node {
    std::int8_t from_shore_m = Shore::far_m.floor();
    std::uint8_t lake = 0;
  };

  void mark_shore(int column, int row);

  const content::Geography& geography_;
  Raster<Node> nodes_;  ///< It is empty if there is no lake.
};

}  // namespace hairpin::procgen
