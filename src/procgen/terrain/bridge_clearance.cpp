#include "procgen/terrain/bridge_clearance.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace hairpin::procgen {
namespace {

constexpr Fixed cut_range_m = 32_fx;

}  // namespace

BridgeClearance::BridgeClearance(const std::vector<CrossSection>& sections) {
  std::vector<Rect> bounds;
  for (std::size_t first = 0, last = 0; first + 1 < sections.size(); first = last + 1) {
    for (last = first; last + 1 < sections.size() && sections[last].deck;) ++last;
    const auto inset_m = [&](const CrossSection& section) {
      return std::min(section.at_m - sections[first].at_m, sections[last].at_m - section.at_m);
    };
    for (std::size_t index = first; index < last; ++index) {
      const CrossSection &from = sections[index], &to = sections[index + 1];
      pieces_.push_back(
          {from.position, to.position, inset_m(from), inset_m(to), from.half_width_m});
      bounds.push_back(Rect::around(flat(from.position), cut_range_m + 4_fx));
    }
  }
  index_ = CellIndex(bounds, 4);
}

Fixed BridgeClearance::limited_height_m(Vec2 point, Fixed height_m) const {
  constexpr Fixed headroom_m = 2.5_fx, deck_m = 0.15_fx, margin_m = 2_fx, side_slope = 1.2_fx;
  Fixed nearest_m = cut_range_m, limit_m = height_m, inset_m;
  for (const std::uint32_t index : index_.at(point)) {
    const Piece& piece = pieces_[index];
    const Fixed fraction = nearest_fraction(flat(piece.from), flat(piece.to), point);
    const Vec3 deck = lerp(piece.from, piece.to, fraction);
    const Fixed away_m = distance(point, flat(deck));
    if (away_m >= nearest_m) continue;
    nearest_m = away_m;
    inset_m = lerp(piece.from_inset_m, piece.to_inset_m, fraction);
    // The cut begins gently, so that no triangle of the road before the deck dips into it.
    limit_m = deck.y - deck_m - headroom_m * ramp(3_fx, 10_fx, inset_m) +
              std::max(away_m - piece.half_width_m - margin_m, 0_fx) * side_slope;
  }
  return lerp(height_m, std::min(height_m, limit_m),
              ramp(0_fx, 1.5_fx, inset_m) * (1_fx - ramp(cut_range_m / 2, cut_range_m, nearest_m)));
}

}  // namespace hairpin::procgen
