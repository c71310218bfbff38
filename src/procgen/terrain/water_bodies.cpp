#include "procgen/terrain/water_bodies.h"

#include <algorithm>
#include <cstddef>
#include <span>

#include "core/math/noise.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed below_bridge_m = 2.4_fx;
/// On real land, running water lies this far below its banks.
constexpr Fixed channel_depth_m = 1_fx;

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

/// Lowers the last of a river's discs, so that it descends by `fall_m` in rapids and not at once.
void spread_upstream(auto discs, Fixed fall_m) {
  constexpr Fixed fall_per_disc_m = 0.3_fx;
  for (auto disc = discs.rbegin(); disc != discs.rend() && fall_m > fall_per_disc_m; ++disc) {
    fall_m -= fall_per_disc_m;
    disc->level_m -= fall_m;
  }
}

}  // namespace

WaterBodies::WaterBodies(const content::RoadPlan& plan, const RoadField& road,
                         const DryHeight& dry_height_m)
    : seed_(plan.seed) {
  if (plan.geography) {
    mapped_lakes_.emplace(*plan.geography);
    WetCells wet;
    for (const content::MappedLine& line : plan.geography->lines) {
      if (line.kind == content::MappedLine::Kind::river) add_river(line, road, dry_height_m, wet);
    }
  }
  for (const content::Stretch& stretch : plan.stretches) {
    if (stretch.kind == content::Stretch::Kind::lakeside) add_lake(plan.route, stretch);
    if (stretch.kind == content::Stretch::Kind::bridge)
      add_stream(plan.route, stretch, -below_bridge_m, dry_height_m);
    if (stretch.kind == content::Stretch::Kind::ford)
      add_stream(plan.route, stretch, ford_depth_m, dry_height_m);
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
                             Fixed level_over_road_m, const DryHeight& dry_height_m) {
  constexpr int discs_each_way = 26;
  const Fixed at_m = lerp(stretch.from_m, stretch.to_m, 0.5_fx);
  const content::RouteSample road = route.sample(at_m);
  const Fixed radius_m = std::min((stretch.to_m - stretch.from_m) / 2, 5.5_fx) + 1_fx;
  const Fixed level_m = road.position.y + level_over_road_m;
  // A real bridge needs no stream where a river, a lake or a valley already lies below it.
  if (mapped_lakes_ && stretch.kind == content::Stretch::Kind::bridge) {
    const Vec2 point = flat(road.position);
    const auto is_below = [&](const Disc& disc) {
      return Rect::around(point, stretch.to_m - at_m + disc.radius_m).contains(disc.middle);
    };
    if (dry_height_m(point) < level_m || mapped_lakes_->nearest(point).from_m < 0_fx ||
        std::ranges::any_of(discs_, is_below))
      return;
  }
  for (const int way : {-1, 1}) {
    Vec2 middle = flat(road.position);
    for (int disc = 0; disc < discs_each_way; ++disc) {
      // The stream ends near other parts of the road. So a bridge over the road itself has no
      // stream.
      if (distance_to_route_m(route, middle, at_m, 60_fx) < 30_fx) break;
      discs_.push_back({middle, radius_m, level_m});
      if (mapped_lakes_) {
        // Real land is seldom level, so the stream follows it and soon runs dry.
        Disc& last = discs_.back();
        last.level_m =
            lerp(level_m, dry_height_m(middle) - channel_depth_m, ramp(2_fx, 10_fx, Fixed(disc)));
        last.radius_m = lerp(radius_m, 0_fx, ramp(2_fx, 14_fx, Fixed(disc)));
        if (last.radius_m == 0_fx) break;
      }
      const Fixed meander = noise(seed_, middle, 30_fx) * ramp(2_fx, 6_fx, Fixed(disc));
      middle += turned_left(right_of(road.direction) * way, 55_deg * meander) * 4;
    }
  }
}

void WaterBodies::add_river(const content::MappedLine& river, const RoadField& road,
                            const DryHeight& dry_height_m, WetCells& wet) {
  constexpr Fixed radius_m = 4.5_fx, step_m = 4_fx, max_gorge_m = 5_fx, max_rise_m = 0.3_fx;
  const std::size_t first_disc = discs_.size();
  Fixed level_m = Fixed::largest();
  for (std::size_t index = 1; index < river.points.size(); ++index) {
    const Vec2 from = river.points[index - 1], to = river.points[index];
    const int steps = (distance(from, to) / step_m).ceil();
    for (int step = 0; step < steps; ++step) {
      const Vec2 middle = lerp(from, to, Fixed::ratio(step, steps));
      if (!wet.emplace(middle.x.floor() >> 2, middle.z.floor() >> 2).second ||
          mapped_lakes_->nearest(middle).from_m < 0_fx)
        continue;
      const Fixed bed_m = dry_height_m(middle) - channel_depth_m;
      // Water runs downhill, but errors in the heights must not sink it into a gorge.
      level_m = std::min(level_m, bed_m);
      level_m = approach(level_m, std::max(level_m, bed_m - max_gorge_m), max_rise_m);
      const RoadQuery near = road.query(middle);
      if (near.from_edge_m < Shore::real_beach_m) {
        const Fixed fall_m = std::max(level_m - (near.surface_m - below_bridge_m), 0_fx);
        level_m -= fall_m;
        spread_upstream(std::span(discs_).subspan(first_disc), fall_m);
      }
      discs_.push_back({middle, radius_m, level_m});
    }
  }
}

Shore WaterBodies::nearest(Vec2 point) const {
  constexpr Fixed shore_noise_m = 1.5_fx;
  Shore shore = mapped_lakes_ ? mapped_lakes_->nearest(point) : Shore();
  for (const std::uint32_t index : index_.at(point)) {
    const Disc& disc = discs_[index];
    const Fixed from_m = distance(point, disc.middle) - disc.radius_m;
    if (from_m < shore.from_m) shore = {from_m, disc.level_m, shore.beach_m};
  }
  if (shore.from_m < Shore::far_m)
    shore.from_m += shore_noise_m * (noise(seed_, point, 13_fx) + 1_fx) / 2;
  return shore;
}

}  // namespace hairpin::procgen
