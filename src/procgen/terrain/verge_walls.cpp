#include "procgen/terrain/verge_walls.h"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace hairpin::procgen {
namespace {

/// Snow is softer than earth, so a car can lean on it through a bend, though that is slow.
constexpr content::WallKind snow_bank_wall{.friction = 0.03_fx};

struct WallPost {
  Vec3 foot;
  Fixed height_m;
  content::WallKind kind;
};

/// Returns where a face has risen about as far as a car can lean. A wall there flares out into a
/// bank that tapers, so its end is hard to hit.
Fixed leaning_limit_m(const VergeShape& verge) {
  constexpr Fixed lean_m = 0.5_fx;
  constexpr auto& contours_m = VergeShape::contours_m;
  std::size_t outer = 1;
  while (outer + 1 < contours_m.size() && verge.height_m(contours_m[outer]) < lean_m) ++outer;
  return lerp(
      contours_m[outer - 1], contours_m[outer],
      ramp(verge.height_m(contours_m[outer - 1]), verge.height_m(contours_m[outer]), lean_m));
}

/// Returns where a verge's wall passes a section, if it has one there.
std::optional<WallPost> wall_post(const CrossSection& section, std::size_t side) {
  constexpr Fixed min_bank_m = 0.6_fx, min_ditch_m = 0.4_fx, ditch_floor_m = 1.9_fx;
  if (section.is_retraced) return std::nullopt;
  const VergeShape& verge = section.verges[side];
  const auto foot = [&](Fixed from_edge_m) {
    const int rightwards = side == 0 ? -1 : 1;
    return at_height(
        flat(section.position) + section.right * (section.half_width_m + from_edge_m) * rightwards,
        section.position.y + section.camber * section.half_width_m * rightwards);
  };
  if (verge.kind == content::Verge::ditch && verge.size_m > min_ditch_m)
    return WallPost{foot(ditch_floor_m), 0.4_fx, content::wall_kinds::kerb};
  if (verge.size_m < min_bank_m) return std::nullopt;
  if (verge.kind == content::Verge::bank)
    return WallPost{foot(leaning_limit_m(verge)), verge.size_m, content::wall_kinds::bank};
  if (verge.kind == content::Verge::snow_bank)
    return WallPost{foot(leaning_limit_m(verge)), verge.size_m, snow_bank_wall};
  return std::nullopt;
}

}  // namespace

std::vector<content::Wall> verge_walls(const RoadField& road) {
  const std::vector<CrossSection>& sections = road.sections();
  std::vector<content::Wall> walls;
  for (const std::size_t side : {0, 1}) {
    for (std::size_t index = 1; index < sections.size(); ++index) {
      const auto a = wall_post(sections[index - 1], side);
      const auto b = wall_post(sections[index], side);
      if (!a || !b || flat(a->foot) == flat(b->foot)) continue;
      walls.push_back({.a = flat(a->foot),
                       .b = flat(b->foot),
                       .normal = right_of(unit(flat(b->foot - a->foot))) * (side == 0 ? 1 : -1),
                       .bottom_m = std::min(a->foot.y, b->foot.y) - 1_fx,
                       .top_m = std::max(a->foot.y + a->height_m, b->foot.y + b->height_m) - 0.2_fx,
                       .kind = a->kind});
    }
  }
  return walls;
}

}  // namespace hairpin::procgen
