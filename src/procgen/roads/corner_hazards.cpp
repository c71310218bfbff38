#include "procgen/roads/corner_hazards.h"

#include <algorithm>

#include "core/math/random.h"
#include "procgen/roads/corners.h"

namespace hairpin::procgen {
namespace {

/// Returns whether a stretch already uses the roadside between two distances.
bool is_roadside_taken(const content::RoadPlan& plan, content::Side side, Fixed from_m,
                       Fixed to_m) {
  using Kind = content::Stretch::Kind;
  return std::ranges::any_of(plan.stretches, [&](const content::Stretch& stretch) {
    if (stretch.to_m + 16_fx < from_m || stretch.from_m - 16_fx > to_m) return false;
    switch (stretch.kind) {
      case Kind::woods:
      case Kind::open:
      case Kind::hairpin_ladder: return false;
      case Kind::lakeside:
      case Kind::cliff_shelf:
      case Kind::cut: return stretch.side == side;
      default: return true;
    }
  });
}

bool has_junction_near(const content::RoadPlan& plan, Fixed at_m) {
  return std::ranges::any_of(plan.junctions, [&](const content::Junction& junction) {
    return abs(junction.at_m - at_m) < 32_fx;
  });
}

/// Hazards stand far enough apart for each to have its own call.
bool has_room_for_hazard(const content::RoadPlan& plan, content::Side side, Fixed at_m) {
  constexpr Fixed spacing_m = 80_fx;
  return at_m < plan.route.length_m - 40_fx && !is_roadside_taken(plan, side, at_m, at_m) &&
         std::ranges::none_of(
             plan.hazards,
             [&](const content::Hazard& hazard) { return abs(hazard.at_m - at_m) < spacing_m; });
}

bool can_be_cut(const content::RoadPlan& plan, const Corner& corner) {
  const bool is_flat_out = corner.line_radius_m > 150_fx;
  // A shelf has rock on one side and a drop on the other, so both sides must be free.
  return !is_flat_out && corner.turn_deg < 105_fx && !has_junction_near(plan, corner.apex_m) &&
         !is_roadside_taken(plan, corner.inside, corner.from_m, corner.to_m) &&
         !is_roadside_taken(plan, corner.outside(), corner.from_m, corner.to_m) &&
         std::ranges::none_of(
             plan.hazards,
             [&](const content::Hazard& hazard) {
               return hazard.at_m > corner.from_m - 24_fx && hazard.at_m < corner.to_m + 24_fx;
             });
}

}  // namespace

void add_corner_hazards(content::RoadPlan& plan, std::span<const content::Hazard::Kind> kinds) {
  constexpr Fixed inside_chance = 0.6_fx;
  Random random{mix_seed(plan.seed, hash_text("hazards"))};
  // Each chance grows with the distance since the last of its kind, which spreads them evenly. The
  // first corners have neither, so that a driver can settle in.
  Fixed last_cut_m = 100_fx, last_hazard_m = 200_fx;
  for (const Corner& corner : find_corners(plan.route)) {
    const Fixed exit_m = corner.to_m + 8_fx;
    if (random.chance(ramp(150_fx, 1300_fx, corner.apex_m - last_cut_m)) &&
        can_be_cut(plan, corner)) {
      plan.stretches.push_back(
          {content::Stretch::Kind::cut, corner.from_m - 8_fx, exit_m, corner.inside});
      last_cut_m = corner.apex_m;
      continue;
    }
    if (!random.chance(
            ramp(100_fx, corner.is_slow() ? 400_fx : 700_fx, corner.apex_m - last_hazard_m)))
      continue;
    content::Hazard hazard{random.pick(kinds), corner.apex_m, corner.inside};
    // A junction's other arms leave on the outside.
    if (!random.chance(inside_chance) && !has_junction_near(plan, exit_m))
      hazard = {hazard.kind, exit_m, corner.outside()};
    if (!has_room_for_hazard(plan, hazard.side, hazard.at_m)) continue;
    plan.hazards.push_back(hazard);
    last_hazard_m = hazard.at_m;
  }
  std::ranges::stable_sort(plan.hazards, {}, &content::Hazard::at_m);
  std::ranges::stable_sort(plan.stretches, {}, &content::Stretch::from_m);
}

}  // namespace hairpin::procgen
