#include "procgen/terrain/water_bodies.h"

#include <algorithm>

#include "core/math/noise.h"

namespace hairpin::procgen {
namespace {

/// Returns the distance to the nearest route point, ignoring those within `except_m` of `at_m`.
Fixed distance_to_route_m(const content::Route& route, Vec2 point, Fixed at_m = 0_fx,
                          Fixed except_m = -1_fx) {
  std::int64_t min_squared = std::int64_t{1} << 60;
  for (const content::RoutePoint& road : route.points) {
    const Vec2 offset = point - flat(road.position);
    if (abs(road.at_m - at_m) > except_m)
      min_squared = std::min(min_squared, wide_dot(offset, offset));
  }
  return Fixed::from_raw(integer_sqrt(min_squared));
}

}  // namespace

WaterBodies::WaterBodies(const content::RoadPlan& plan) : seed_(plan.seed) {
  for (const content::Stretch& stretch : plan.stretches) {
    if (stretch.kind == content::Stretch::Kind::lakeside) add_lake(plan.route, stretch);
    if (stretch.kind == content::Stretch::Kind::bridge) add_stream(plan.route, stretch, -2.4_fx);
    if (stretch.kind == content::Stretch::Kind::ford) add_stream(plan.route, stretch, ford_depth_m);
  }
  std::vector<Rect> bounds;
  bounds.reserve(discs_.size());
  for (const Disc& disc : discs_)
    bounds.push_back(Rect::around(disc.middle, disc.radius_m + Shore::far_m));
  index_ = CellIndex(bounds, 5);
}

void WaterBodies::add_lake(const content::Route& route, const content::Stretch& stretch) {
  constexpr Fixed below_road_m = 1.4_fx;
  constexpr Fixed from_road_m = 10_fx;
  const Fixed level_m =
      route.sample(lerp(stretch.from_m, stretch.to_m, 0.5_fx)).position.y - below_road_m;
  for (Fixed at_m = stretch.from_m + 20_fx; at_m < stretch.to_m; at_m += 22_fx) {
    const content::RouteSample road = route.sample(at_m);
    for (const Fixed out_m : {40_fx, 150_fx}) {
      const Vec2 middle =
          flat(road.position) + right_of(road.direction) * out_m * stretch.rightwards();
      // Other parts of the road may lie at any height, and need room for a bank.
      const Fixed radius_m = std::min(distance_to_route_m(route, middle) - from_road_m,
                                      distance_to_route_m(route, middle, at_m, 260_fx) - 60_fx);
      if (radius_m > 10_fx) discs_.push_back({middle, radius_m, level_m});
    }
  }
}

void WaterBodies::add_stream(const content::Route& route, const content::Stretch& stretch,
                             Fixed level_over_road_m) {
  constexpr int discs_each_way = 26;
  const Fixed at_m = lerp(stretch.from_m, stretch.to_m, 0.5_fx);
  const content::RouteSample road = route.sample(at_m);
  const Fixed radius_m = std::min((stretch.to_m - stretch.from_m) / 2, 5.5_fx) + 1_fx;
  for (const int way : {-1, 1}) {
    Vec2 middle = flat(road.position);
    for (int disc = 0; disc < discs_each_way; ++disc) {
      // The stream ends near other parts of the road. So a bridge over the road itself has no
      // stream.
      if (distance_to_route_m(route, middle, at_m, 60_fx) < 30_fx) break;
      discs_.push_back({middle, radius_m, road.position.y + level_over_road_m});
      const Fixed meander = noise(seed_, middle, 30_fx) * ramp(2_fx, 6_fx, Fixed(disc));
      middle += turned_left(right_of(road.direction) * way, 55_deg * meander) * 4;
    }
  }
}

Shore WaterBodies::nearest(Vec2 point) const {
  constexpr Fixed shore_noise_m = 1.5_fx;
  Shore shore;
  for (const std::uint32_t index : index_.at(point)) {
    const Disc& disc = discs_[index];
    const Fixed from_m = distance(point, disc.middle) - disc.radius_m;
    if (from_m < shore.from_m) shore = {from_m, disc.level_m};
  }
  if (shore.from_m < Shore::far_m)
    shore.from_m += shore_noise_m * (noise(seed_, point, 13_fx) + 1_fx) / 2;
  return shore;
}

}  // namespace hairpin::procgen
