#include "procgen/terrain/road_field.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>

#include "procgen/terrain/verge_layout.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed section_range_m = 64_fx;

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

/// Averages the terrain that cross-sections want at one point, by inverse distance weighting.
class SectionAverage {
 public:
  explicit SectionAverage(Vec2 point) : point_(point) {}

  /// Adds the `count` sections that `index_at` picks. Returns the nearest, if any is in range.
  std::optional<std::size_t> add(std::span<const CrossSection> sections, std::size_t count,
                                 auto index_at) {
    constexpr int step_width_m = 4;
    std::int64_t min_squared = std::numeric_limits<std::int64_t>::max();
    std::optional<std::size_t> nearest;
    for (std::size_t entry = 0; entry < count; ++entry) {
      const std::size_t index = index_at(entry);
      const CrossSection& section = sections[index];
      const Vec2 offset = point_ - flat(section.position);
      const std::int64_t exact = wide_dot(offset, offset);
      const std::int64_t squared = exact >> dropped_bits;
      if (squared >= squared_section_range) continue;
      if (exact < min_squared) {
        min_squared = exact;
        nearest = index;
      }
      const Fixed right_m = dot(offset, section.right);
      const Fixed step_m =
          section.steps_m[right_m > 0_fx ? 1 : 0] * std::min(abs(right_m) / step_width_m, 1_fx);
      const std::int64_t weight = weight_at_[squared];
      weights_ += weight;
      heights_ += weight * (section.position.y + section.tilt * right_m + step_m).raw();
      woods_ += weight * section.woods.raw();
      roughness_ += weight * section.roughness.raw();
    }
    return nearest;
  }

  void write_to(RoadQuery& result) const {
    if (weights_ == 0) return;
    result.hillside_m = Fixed::from_raw(heights_ / weights_);
    result.woods = Fixed::from_raw(woods_ / weights_);
    result.roughness = Fixed::from_raw(roughness_ / weights_);
  }

 private:
  Vec2 point_;
  std::span<const std::uint32_t> weight_at_ = section_weights();
  std::int64_t weights_ = 0, heights_ = 0, woods_ = 0, roughness_ = 0;
};

/// Finds the edge of one road, on the two pieces that meet at its `nearest` section.
RoadQuery find_edge(std::span<const CrossSection> sections, std::size_t nearest, bool loop,
                    Vec2 point) {
  RoadQuery result;
  const std::size_t pieces = sections.size() - 1;
  for (std::size_t piece : {nearest - 1, nearest}) {
    if (loop) piece = (piece + pieces) % pieces;
    if (piece >= pieces || sections[piece].deck) continue;
    const CrossSection& a = sections[piece];
    const CrossSection& b = sections[piece + 1];
    const Fixed fraction = nearest_fraction(flat(a.position), flat(b.position), point);
    const Vec3 middle = lerp(a.position, b.position, fraction);
    const Vec2 offset = point - flat(middle);
    const Fixed away_m = length(offset);
    const Fixed half_width_m = lerp(a.half_width_m, b.half_width_m, fraction);
    if (away_m - half_width_m >= result.from_edge_m) continue;

    result.from_edge_m = result.from_route_edge_m = away_m - half_width_m;
    result.half_width_m = half_width_m;
    result.at_m = lerp(a.at_m, b.at_m, fraction);
    result.right_m = wide_cross(flat(b.position - a.position), offset) > 0 ? -away_m : away_m;
    const Fixed across_m = limit(dot(offset, a.right), half_width_m);
    result.surface_m = middle.y + lerp(a.camber, b.camber, fraction) * across_m -
                       lerp(a.crown_m, b.crown_m, fraction) * square(across_m / half_width_m);
    const std::size_t side = result.right_m > 0_fx ? 1 : 0;
    result.verge = lerp(a.verges[side], b.verges[side], fraction);
    result.in_tunnel = fraction < 0.5_fx ? a.tunnel : b.tunnel;
  }
  return result;
}

/// A polynomial smooth minimum, which rounds the corner where two distance fields meet.
Fixed smooth_min(Fixed a, Fixed b, Fixed range) {
  const Fixed overlap = range - abs(a - b);
  return std::min(a, b) - (overlap > 0_fx ? square(overlap) / (range * 4) : 0_fx);
}

/// Joins a side road's edge and surface to those found so far. The route's surface is unchanged.
void join_side_road(RoadQuery& result, const RoadQuery& side, const SideRoadShape& shape,
                    std::size_t index) {
  if (side.from_edge_m >= RoadQuery::far_m) return;
  const Fixed weight = result.from_edge_m >= RoadQuery::far_m
                           ? 1_fx
                           : smoothstep(0_fx, 6_fx, result.from_route_edge_m) *
                                 smoothstep(-4_fx, 4_fx, result.from_edge_m - side.from_edge_m);
  result.surface_m = lerp(result.surface_m, side.surface_m, weight);
  result.verge = lerp(result.verge, VergeShape{}, weight);
  if (result.from_route_edge_m >= RoadQuery::far_m) result.at_m = shape.at_m;
  // The rounding starts from nothing, or the far side of the route would bulge.
  result.from_edge_m = smooth_min(result.from_edge_m, side.from_edge_m,
                                  shape.rounding_m * smoothstep(0_fx, 3_fx, side.at_m));
  if (!result.side_road || side.from_edge_m < result.side_road->from_edge_m)
    result.side_road = {static_cast<std::uint32_t>(index), side.from_edge_m, side.at_m,
                        side.right_m};
}

}  // namespace

RoadField::RoadField(const content::RoadPlan& plan, const TerrainStyle& style)
    : sections_(cross_sections_of(plan, style)), loop_(plan.route.loop) {
  std::vector<Rect> bounds;
  for (std::size_t index = 0; index < sections_.size(); ++index) {
    const bool is_mid_deck = index > 0 && sections_[index - 1].deck && sections_[index].deck;
    if (is_mid_deck || sections_[index].is_retraced) continue;
    grounded_.push_back(index);
    bounds.push_back(Rect::around(flat(sections_[index].position), section_range_m));
  }
  index_ = CellIndex(bounds, 4);

  // Side roads are laid on the terrain that the route alone makes.
  side_roads_ = lay_side_roads(plan, *this);
  bounds.clear();
  for (const SideRoadShape& road : side_roads_) {
    Rect area = Rect::around(flat(road.sections.front().position), 0_fx);
    for (const CrossSection& section : road.sections) area = area.including(flat(section.position));
    bounds.push_back(area.grown(section_range_m));
  }
  side_road_index_ = CellIndex(bounds, 4);

  std::vector<std::array<Fixed, 2>> room_m;
  room_m.reserve(sections_.size());
  for (const CrossSection& section : sections_)
    room_m.push_back({room_beside(section, -1), room_beside(section, 1)});
  lay_out_verges(plan, style, room_m, sections_);
}

RoadQuery RoadField::query(Vec2 point) const {
  SectionAverage average(point);
  RoadQuery result;
  const std::span<const std::uint32_t> entries = index_.at(point);
  const auto grounded = [&](std::size_t entry) { return grounded_[entries[entry]]; };
  if (const auto nearest = average.add(sections_, entries.size(), grounded))
    result = find_edge(sections_, *nearest, loop_, point);
  for (const std::uint32_t index : side_road_index_.at(point)) {
    const SideRoadShape& road = side_roads_[index];
    if (const auto nearest = average.add(road.sections, road.sections.size(), std::identity{}))
      join_side_road(result, find_edge(road.sections, *nearest, false, point), road, index);
  }
  average.write_to(result);
  return result;
}

/// The medial axis lies at the centre of the largest circle that touches the centre line here and
/// contains no other part of a road.
Fixed RoadField::room_beside(const CrossSection& section, int rightwards) const {
  Fixed radius_m = 30_fx;
  const auto shrink_to = [&](const CrossSection& other) {
    const Vec2 offset = flat(other.position - section.position);
    const Fixed out_m = dot(offset, section.right) * rightwards;
    if (out_m < 0.5_fx || wide_dot(offset, offset) >= 2 * out_m.raw() * radius_m.raw()) return;
    radius_m = dot(offset, offset) / (out_m * 2);
  };
  const Vec2 point = flat(section.position);
  for (const std::uint32_t entry : index_.at(point)) shrink_to(sections_[grounded_[entry]]);
  for (const std::uint32_t index : side_road_index_.at(point))
    std::ranges::for_each(side_roads_[index].sections, shrink_to);
  return radius_m - section.half_width_m;
}

}  // namespace hairpin::procgen
