#include "procgen/terrain/cross_section.h"

#include <algorithm>
#include <cstddef>

#include "content/stage/geography.h"
#include "core/math/cell_index.h"
#include "core/math/noise.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed cliff_tilt = 0.95_fx;

/// Blends the terrain that a stretch wants into a cross-section.
void apply_stretch(CrossSection& section, const content::Stretch& stretch) {
  using Kind = content::Stretch::Kind;
  const Fixed fraction = stretch.blend_at(section.at_m, 50_fx);
  const auto blend_towards = [&](Fixed woods, Fixed roughness) {
    section.woods = lerp(section.woods, woods, fraction);
    section.tilt *= lerp(1_fx, roughness, fraction);
    section.roughness *= lerp(1_fx, roughness, fraction);
  };
  switch (stretch.kind) {
    case Kind::woods: blend_towards(1_fx, 1_fx); break;
    case Kind::open: blend_towards(-1_fx, 0.8_fx); break;
    case Kind::village: blend_towards(-0.8_fx, 0.15_fx); break;
    case Kind::farmyard: blend_towards(-1_fx, 0.1_fx); break;
    case Kind::arena: blend_towards(-1_fx, 0_fx); break;
    case Kind::lakeside: blend_towards(0.2_fx, 0.4_fx); break;
    case Kind::hairpin_ladder: section.tilt *= 1_fx - fraction; break;
    case Kind::cliff_shelf:
      section.woods = lerp(section.woods, -0.5_fx, fraction);
      section.tilt = lerp(section.tilt, cliff_tilt * -stretch.rightwards(), fraction);
      break;
    case Kind::bridge:
      section.deck =
          section.deck || (section.at_m >= stretch.from_m && section.at_m < stretch.to_m);
      [[fallthrough]];
    case Kind::ford:
      section.tilt *= 1_fx - fraction;
      section.camber *= 1_fx - fraction;
      break;
    case Kind::tunnel:
      section.tunnel =
          section.tunnel || (section.at_m >= stretch.from_m && section.at_m <= stretch.to_m);
      break;
    default: break;
  }
}

Fixed crown_of(const content::RoadSection& section) {
  constexpr std::array by_class_m{0.09_fx, 0.07_fx, 0.11_fx, 0.05_fx, 0.01_fx};
  return by_class_m[index_of(section.road)];
}

Fixed planned_camber(const content::RoadSection& section) { return limit(section.camber, 0.2_fx); }

/// Returns the mean of `value_of` the plan's sections within `points` route points of `at_m`. This
/// box filter turns each step between sections into a ramp.
Fixed mean_around(const content::RoadPlan& plan, Fixed at_m, int points, auto value_of) {
  Fixed sum;
  for (int point = -points; point <= points; ++point) {
    sum += value_of(
        plan.section_at(plan.route.wrapped(at_m + content::RoadPlan::point_spacing_m * point)));
  }
  return sum / (2 * points + 1);
}

/// Turns a hillside round where it would rise from a drop or fall from a bank.
Fixed tilt_to_suit(const content::RoadSection& section, Fixed tilt) {
  const auto suits = [&](Fixed candidate) {
    const bool rises_right = candidate > 0_fx;
    return (rises_right ? section.right : section.left) != content::Verge::drop &&
           (rises_right ? section.left : section.right) != content::Verge::bank;
  };
  if (suits(tilt)) return tilt;
  return suits(-tilt) ? -tilt : 0_fx;
}

CrossSection cross_section_at(const content::RoadPlan& plan, const TerrainStyle& style,
                              const content::RoutePoint& point) {
  constexpr Fixed banking_per_curvature = 1.6_fx;
  constexpr Fixed max_banking = 0.04_fx;
  const content::Route& route = plan.route;
  const Vec3 chord = route.position_at(point.at_m + 6_fx) - route.position_at(point.at_m - 6_fx);
  const Fixed tilt =
      style.hillside * limit(noise(plan.seed, {point.at_m, 900_fx}, 420_fx) * 2, 1_fx);
  CrossSection section{
      .position = point.position,
      .right = right_of(unit(flat(chord))),
      .at_m = point.at_m,
      .half_width_m = point.width_m / 2,
      .crown_m = mean_around(plan, point.at_m, 2, crown_of),
      .camber = limit(route.curvature(point.at_m, 40_fx) * banking_per_curvature, max_banking) +
                mean_around(plan, point.at_m, 2, planned_camber),
      .tilt =
          mean_around(plan, point.at_m, 6,
                      [&](const content::RoadSection& near) { return tilt_to_suit(near, tilt); }),
      .roughness = 1_fx};
  if (plan.geography)
    section.tilt = limit(plan.geography->slope(flat(point.position), section.right), cliff_tilt);
  for (const content::Stretch& stretch : plan.stretches) apply_stretch(section, stretch);
  return section;
}

/// Finds where the route uses a road again, as on a trip out and back. Two sets of cross-sections
/// on one road would give it a step wherever the nearest one changes.
void mark_retraced(std::span<CrossSection> sections) {
  constexpr Fixed max_aside_m = 1_fx, max_along_m = 3_fx, max_above_m = 1_fx, parallel = 0.9_fx;
  constexpr std::size_t same_leg_points = 16;
  std::vector<Rect> bounds;
  bounds.reserve(sections.size());
  for (const CrossSection& section : sections)
    bounds.push_back(Rect::around(flat(section.position), max_along_m));
  const CellIndex index(bounds, 3);
  for (std::size_t here = 0; here < sections.size(); ++here) {
    CrossSection& section = sections[here];
    const auto lies_under = [&](std::size_t earlier) {
      const CrossSection& other = sections[earlier];
      const Vec3 offset = section.position - other.position;
      return earlier + same_leg_points < here && !other.is_retraced &&
             length(flat(offset)) < max_along_m && abs(offset.y) < max_above_m &&
             abs(dot(flat(offset), other.right)) < max_aside_m &&
             abs(dot(section.right, other.right)) > parallel;
    };
    section.is_retraced = std::ranges::any_of(index.at(flat(section.position)), lies_under);
  }
}

}  // namespace

std::vector<CrossSection> cross_sections_of(const content::RoadPlan& plan,
                                            const TerrainStyle& style) {
  std::vector<CrossSection> sections;
  sections.reserve(plan.route.points.size());
  for (const content::RoutePoint& point : plan.route.points)
    sections.push_back(cross_section_at(plan, style, point));
  if (!plan.route.loop) mark_retraced(sections);
  return sections;
}

}  // namespace hairpin::procgen
