#include "sources/generated/land/road_field.h"

#include <limits>

#include "core/noise.h"
#include "sources/generated/life/settlement.h"

namespace hairpin {
namespace {

constexpr Fixed post_reach_m = 64_fx;
constexpr Fixed cliff_tilt = 0.95_fx;

// Squared distances are in sixteenths of a square metre, which leaves room for the sums.
constexpr int dropped_bits = 28;
constexpr std::int64_t squared_reach = (post_reach_m.raw() * post_reach_m.raw()) >> dropped_bits;

/// A post's say at each squared distance: the inverse square, which for a line of them makes an
/// even slope. A stage needs it millions of times.
const std::vector<std::uint32_t>& post_weights() {
  static const std::vector<std::uint32_t> weights = [] {
    constexpr std::int64_t softening = 4 * 16;
    std::vector<std::uint32_t> table(squared_reach);
    for (std::int64_t squared = 0; squared < squared_reach; ++squared)
      table[squared] =
          (squared_reach - squared) * (squared_reach - squared) / (squared + softening) + 1;
    return table;
  }();
  return weights;
}

/// Lets a stretch have its say in a post.
void shape_post(RoadField::Post& post, const Stretch& stretch) {
  using Kind = Stretch::Kind;
  const Fixed share = stretch.share_at(post.at_m, 50_fx);
  const auto settle = [&](Fixed woods, Fixed roughness) {
    post.woods = lerp(post.woods, woods, share);
    post.tilt *= lerp(1_fx, roughness, share);
    post.roughness *= lerp(1_fx, roughness, share);
  };
  switch (stretch.kind) {
    case Kind::woods: settle(1_fx, 1_fx); break;
    case Kind::open: settle(-1_fx, 0.8_fx); break;
    case Kind::village: settle(-0.8_fx, 0.15_fx); break;
    case Kind::arena: settle(-1_fx, 0_fx); break;
    case Kind::lakeside: settle(0.2_fx, 0.4_fx); break;
    case Kind::hairpin_ladder: post.tilt *= 1_fx - share; break;
    case Kind::cliff_shelf:
      post.woods = lerp(post.woods, -0.5_fx, share);
      post.tilt = lerp(post.tilt, cliff_tilt * -stretch.rightwards(), share);
      break;
    case Kind::bridge:
      post.deck = post.deck || (post.at_m >= stretch.from_m && post.at_m < stretch.to_m);
      [[fallthrough]];
    case Kind::ford:
      post.tilt *= 1_fx - share;
      post.camber *= 1_fx - share;
      break;
    case Kind::jump: break;
  }
}

RoadField::Post post_at(const RoadPlan& plan, const LandStyle& style, const RoutePoint& point) {
  constexpr Fixed camber_per_curvature = 1.6_fx;
  constexpr Fixed most_camber = 0.04_fx;
  const Route& route = plan.route;
  const Vec3 chord =
      route.sample(point.at_m + 6_fx).position - route.sample(point.at_m - 6_fx).position;
  const Fixed lie = limit(noise(plan.seed, {point.at_m, 900_fx}, 420_fx) * 2, 1_fx);
  RoadField::Post post{
      .position = point.position,
      .right = right_of(unit(flat(chord))),
      .at_m = point.at_m,
      .half_width_m = point.width_m / 2,
      .camber = limit(route.curvature(point.at_m, 40_fx) * camber_per_curvature, most_camber),
      .tilt = style.hillside * lie,
      .roughness = 1_fx};
  for (const Stretch& stretch : plan.stretches) shape_post(post, stretch);
  return post;
}

}  // namespace

RoadField::RoadField(const RoadPlan& plan, const LandStyle& style) : loop_(plan.route.loop) {
  std::vector<Rect> bounds;
  for (const RoutePoint& point : plan.route.points) {
    const bool after_deck = !posts_.empty() && posts_.back().deck;
    posts_.push_back(post_at(plan, style, point));
    if (after_deck && posts_.back().deck) continue;
    grounded_.push_back(posts_.size() - 1);
    bounds.push_back(Rect::around(flat(point.position), post_reach_m));
  }
  index_ = CellIndex(bounds, 4);
}

RoadSight RoadField::from(Vec2 point) const {
  const std::span<const std::uint32_t> weight_at = post_weights();

  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  std::size_t nearest = 0;
  std::int64_t weights = 0, heights = 0, woods = 0, roughness = 0;
  for (const std::uint32_t entry : index_.at(point)) {
    const Post& post = posts_[grounded_[entry]];
    const Vec2 offset = point - flat(post.position);
    const std::int64_t exact = wide_dot(offset, offset);
    const std::int64_t squared = exact >> dropped_bits;
    if (squared >= squared_reach) continue;
    if (exact < least) {
      least = exact;
      nearest = grounded_[entry];
    }
    const std::int64_t weight = weight_at[squared];
    weights += weight;
    heights += weight * (post.position.y + post.tilt * dot(offset, post.right)).raw();
    woods += weight * post.woods.raw();
    roughness += weight * post.roughness.raw();
  }
  if (weights == 0) return {};

  RoadSight sight{.hillside_m = Fixed::from_raw(heights / weights),
                  .woods = Fixed::from_raw(woods / weights),
                  .roughness = Fixed::from_raw(roughness / weights)};
  find_edge(nearest, point, sight);
  return sight;
}

void RoadField::find_edge(std::size_t nearest, Vec2 point, RoadSight& sight) const {
  const std::size_t pieces = posts_.size() - 1;
  for (std::size_t piece : {nearest - 1, nearest}) {
    if (loop_) piece = (piece + pieces) % pieces;
    if (piece >= pieces || posts_[piece].deck) continue;
    const Post& a = posts_[piece];
    const Post& b = posts_[piece + 1];
    const Fixed share = nearest_share(flat(a.position), flat(b.position), point);
    const Vec3 middle = lerp(a.position, b.position, share);
    const Vec2 offset = point - flat(middle);
    const Fixed away_m = length(offset);
    const Fixed half_width_m = lerp(a.half_width_m, b.half_width_m, share);
    if (away_m - half_width_m >= sight.from_edge_m) continue;

    sight.from_edge_m = away_m - half_width_m;
    sight.half_width_m = half_width_m;
    sight.at_m = lerp(a.at_m, b.at_m, share);
    sight.right_m = wide_cross(flat(b.position - a.position), offset) > 0 ? -away_m : away_m;
    const Fixed across_m = limit(dot(offset, a.right), half_width_m);
    sight.surface_m = middle.y + lerp(a.camber, b.camber, share) * across_m -
                      crown_m * square(across_m / half_width_m);
  }
}

}  // namespace hairpin
