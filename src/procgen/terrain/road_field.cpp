#include "procgen/terrain/road_field.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>

#include "core/math/noise.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed section_range_m = 64_fx;
constexpr Fixed cliff_tilt = 0.95_fx;

// Squared distances are in sixteenths of a square metre, which leaves room for the sums.
constexpr int dropped_bits = 28;
constexpr std::int64_t squared_section_range =
    (section_range_m.raw() * section_range_m.raw()) >> dropped_bits;

/// A lookup table of inverse-square weights by squared distance, since a stage needs millions of
/// them. Between two lines of road, these weights give an even slope.
const std::vector<std::uint32_t>& section_weights() {
  static const std::vector<std::uint32_t> weights = [] {
    constexpr std::int64_t softening = 4 * 16;
    std::vector<std::uint32_t> table(squared_section_range);
    for (std::int64_t squared = 0; squared < squared_section_range; ++squared)
      table[squared] = (squared_section_range - squared) * (squared_section_range - squared) /
                           (squared + softening) +
                       1;
    return table;
  }();
  return weights;
}

/// Blends the terrain that a stretch wants into a cross-section.
void apply_stretch(RoadField::CrossSection& section, const content::Stretch& stretch) {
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
    default: break;
  }
}

RoadField::CrossSection cross_section_at(const content::RoadPlan& plan, const TerrainStyle& style,
                                         const content::RoutePoint& point) {
  constexpr Fixed camber_per_curvature = 1.6_fx;
  constexpr Fixed max_camber = 0.04_fx;
  const content::Route& route = plan.route;
  const Vec3 chord =
      route.sample(point.at_m + 6_fx).position - route.sample(point.at_m - 6_fx).position;
  const Fixed tilt_noise = limit(noise(plan.seed, {point.at_m, 900_fx}, 420_fx) * 2, 1_fx);
  RoadField::CrossSection section{
      .position = point.position,
      .right = right_of(unit(flat(chord))),
      .at_m = point.at_m,
      .half_width_m = point.width_m / 2,
      .camber = limit(route.curvature(point.at_m, 40_fx) * camber_per_curvature, max_camber),
      .tilt = style.hillside * tilt_noise,
      .roughness = 1_fx};
  for (const content::Stretch& stretch : plan.stretches) apply_stretch(section, stretch);
  return section;
}

}  // namespace

RoadField::RoadField(const content::RoadPlan& plan, const TerrainStyle& style)
    : loop_(plan.route.loop) {
  std::vector<Rect> bounds;
  for (const content::RoutePoint& point : plan.route.points) {
    const bool after_deck = !sections_.empty() && sections_.back().deck;
    sections_.push_back(cross_section_at(plan, style, point));
    if (after_deck && sections_.back().deck) continue;
    grounded_.push_back(sections_.size() - 1);
    bounds.push_back(Rect::around(flat(point.position), section_range_m));
  }
  index_ = CellIndex(bounds, 4);
}

RoadQuery RoadField::query(Vec2 point) const {
  const std::span<const std::uint32_t> weight_at = section_weights();

  std::int64_t min_squared = std::numeric_limits<std::int64_t>::max();
  std::size_t nearest = 0;
  std::int64_t weights = 0, heights = 0, woods = 0, roughness = 0;
  for (const std::uint32_t entry : index_.at(point)) {
    const CrossSection& section = sections_[grounded_[entry]];
    const Vec2 offset = point - flat(section.position);
    const std::int64_t exact = wide_dot(offset, offset);
    const std::int64_t squared = exact >> dropped_bits;
    if (squared >= squared_section_range) continue;
    if (exact < min_squared) {
      min_squared = exact;
      nearest = grounded_[entry];
    }
    const std::int64_t weight = weight_at[squared];
    weights += weight;
    heights += weight * (section.position.y + section.tilt * dot(offset, section.right)).raw();
    woods += weight * section.woods.raw();
    roughness += weight * section.roughness.raw();
  }
  if (weights == 0) return {};

  RoadQuery result{.hillside_m = Fixed::from_raw(heights / weights),
                   .woods = Fixed::from_raw(woods / weights),
                   .roughness = Fixed::from_raw(roughness / weights)};
  find_edge(nearest, point, result);
  return result;
}

void RoadField::find_edge(std::size_t nearest, Vec2 point, RoadQuery& result) const {
  const std::size_t pieces = sections_.size() - 1;
  for (std::size_t piece : {nearest - 1, nearest}) {
    if (loop_) piece = (piece + pieces) % pieces;
    if (piece >= pieces || sections_[piece].deck) continue;
    const CrossSection& a = sections_[piece];
    const CrossSection& b = sections_[piece + 1];
    const Fixed fraction = nearest_fraction(flat(a.position), flat(b.position), point);
    const Vec3 middle = lerp(a.position, b.position, fraction);
    const Vec2 offset = point - flat(middle);
    const Fixed away_m = length(offset);
    const Fixed half_width_m = lerp(a.half_width_m, b.half_width_m, fraction);
    if (away_m - half_width_m >= result.from_edge_m) continue;

    result.from_edge_m = away_m - half_width_m;
    result.half_width_m = half_width_m;
    result.at_m = lerp(a.at_m, b.at_m, fraction);
    result.right_m = wide_cross(flat(b.position - a.position), offset) > 0 ? -away_m : away_m;
    const Fixed across_m = limit(dot(offset, a.right), half_width_m);
    result.surface_m = middle.y + lerp(a.camber, b.camber, fraction) * across_m -
                       crown_m * square(across_m / half_width_m);
  }
}

}  // namespace hairpin::procgen
