#include "procgen/terrain/verge_shape.h"

#include <algorithm>
#include <cstddef>

namespace hairpin::procgen {
namespace {

using VergeProfile = std::array<Fixed, VergeShape::contours_m.size()>;

/// Returns the height at each contour.
VergeProfile profile_of(content::Verge kind, Fixed size_m) {
  const auto scaled = [size_m](Fixed inner, Fixed middle, Fixed outer) {
    return VergeProfile{0_fx, size_m * inner, size_m * middle, size_m * outer};
  };
  switch (kind) {
    case content::Verge::ditch: return scaled(-0.85_fx, -1_fx, 0.05_fx);
    case content::Verge::berm: return scaled(1_fx, 0.7_fx, 0_fx);
    case content::Verge::snow_bank: return scaled(0.55_fx, 1_fx, 0.85_fx);
    // The foot of a bank is nearly level, so that a wheel can brush it.
    case content::Verge::bank:
      return {0_fx, std::min(size_m / 16, 0.12_fx), size_m * 0.62_fx, size_m};
    default: return {};
  }
}

}  // namespace

Fixed VergeShape::height_m(Fixed from_edge_m) const {
  if (size_m == 0_fx) return 0_fx;
  if (kind == content::Verge::drop) {
    // The slope is steeper than a car can stand on.
    constexpr Fixed run_m = 4.8_fx, lip = 0.02_fx;
    return -size_m * (lip * ramp(contours_m[0], contours_m[1], from_edge_m) +
                      (1_fx - lip) * ramp(contours_m[1], contours_m[1] + run_m, from_edge_m));
  }
  const VergeProfile heights_m = profile_of(kind, size_m);
  std::size_t outer = 1;
  while (outer + 1 < contours_m.size() && from_edge_m > contours_m[outer]) ++outer;
  return lerp(heights_m[outer - 1], heights_m[outer],
              ramp(contours_m[outer - 1], contours_m[outer], from_edge_m));
}

VergeShape lerp(const VergeShape& from, const VergeShape& to, Fixed fraction) {
  const auto blend = [&](Fixed VergeShape::* field) {
    return lerp(from.*field, to.*field, fraction);
  };
  return {.kind = from.strength >= to.strength ? from.kind : to.kind,
          .strength = blend(&VergeShape::strength),
          .size_m = blend(&VergeShape::size_m),
          .blend_from_m = blend(&VergeShape::blend_from_m),
          .blend_to_m = blend(&VergeShape::blend_to_m),
          .bare_m = blend(&VergeShape::bare_m)};
}

}  // namespace hairpin::procgen
