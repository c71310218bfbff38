#include "procgen/roads/road_builder.h"

#include <algorithm>
#include <numeric>

#include "core/math/noise.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed road_builder_step_m = content::RoadPlan::point_spacing_m;

/// Returns the curvature at each of `count` points of a bend, as a fraction of its maximum.
std::vector<Fixed> bend_profile(const Bend& bend, int count) {
  constexpr Fixed open_fraction = 0.5_fx;
  const Fixed length_m = road_builder_step_m * count;
  const Fixed ease_m = bend.ease_m();
  std::vector<Fixed> fractions;
  for (int i = 0; i < count; ++i) {
    const Fixed in_m = road_builder_step_m * i + road_builder_step_m / 2;
    const Fixed out_m = length_m - in_m;
    Fixed fraction = ramp(0_fx, ease_m, std::min(in_m, out_m));
    if (bend.shape != Bend::Shape::even) {
      const Fixed along_m = bend.shape == Bend::Shape::tightens ? in_m : out_m;
      fraction *=
          lerp(open_fraction, 1_fx, smoothstep(length_m * 0.45_fx, length_m * 0.65_fx, along_m));
    }
    fractions.push_back(fraction);
  }
  return fractions;
}

}  // namespace

Fixed Bend::ease_m() const {
  return std::clamp(abs(turn).radians() * radius_m * 0.35_fx, 8_fx, 22_fx);
}

RoadBuilder::RoadBuilder(std::uint64_t seed, Angle heading, Fixed at_m, const RoadParams& first)
    : params(first), seed_(seed) {
  nodes_.push_back({.point = {.at_m = at_m, .width_m = first.width_m, .surface = first.surface},
                    .heading = heading,
                    .clearance_m = first.clearance_m});
}

void RoadBuilder::advance(Angle turn) {
  constexpr Fixed hill_size_m = 46_fx;
  Node node = nodes_.back();
  content::RoutePoint& point = node.point;
  const Fixed hills = params.undulation * noise(seed_, {point.at_m, 0_fx}, hill_size_m);
  node.slope =
      approach(node.slope, limit(params.slope + hills, params.max_slope), params.slope_step);
  node.heading += turn;
  node.clearance_m = params.clearance_m;
  point.position += at_height(direction_of(node.heading), node.slope) * road_builder_step_m;
  point.at_m += road_builder_step_m;
  point.width_m = approach(point.width_m, params.width_m, params.width_step_m);
  point.surface = params.surface;
  point.no_recovery = params.no_recovery;
  nodes_.push_back(node);
}

void RoadBuilder::straight(Fixed length_m, Angle drift) {
  const int count = (length_m / road_builder_step_m).round();
  for (int i = 0; i < count; ++i) advance(drift / count);
}

void RoadBuilder::bend(const Bend& bend) {
  // Transition curves lengthen a bend. Use the fewest points that make the turn at this radius.
  const Fixed plain_count = abs(bend.turn).radians() * bend.radius_m / road_builder_step_m;
  std::vector<Fixed> fractions;
  Fixed total;
  for (int count = plain_count.floor() + 1; total < plain_count; ++count) {
    fractions = bend_profile(bend, count);
    total = std::accumulate(fractions.begin(), fractions.end(), 0_fx);
  }
  for (const Fixed fraction : fractions) {
    advance(Angle::from_raw(bend.turn.raw() * fraction.raw() / total.raw()));
  }
}

void RoadBuilder::hairpin(const Bend& bend) {
  constexpr Fixed widening_m = 1.2_fx;
  const std::size_t first = nodes_.size();
  params.width_m += widening_m;
  this->bend(bend);
  params.width_m -= widening_m;
  for (std::size_t i = (first + nodes_.size()) / 2; i < nodes_.size(); ++i) ++nodes_[i].hairpins;
}

content::Stretch RoadBuilder::chicane(content::Side side) {
  constexpr Fixed radius_m = 12_fx;
  const Angle out = side == content::Side::right ? -35_deg : 35_deg;
  const Fixed from_m = at_m();
  for (const Angle turn : {out, -out - out, out}) bend({turn, radius_m});
  return {content::Stretch::Kind::chicane, from_m, at_m(), side};
}

void RoadBuilder::ramp_to(Fixed slope, Fixed slope_step, Fixed hold_m) {
  const RoadParams before = params;
  params.slope = slope;
  params.max_slope = abs(slope);
  params.slope_step = slope_step;
  params.undulation = 0_fx;
  while (nodes_.back().slope != slope) advance({});
  straight(hold_m);
  params = before;
}

Fixed RoadBuilder::crest(Fixed size) {
  const Fixed mean = limit(params.slope / 2, 0.03_fx);
  const Fixed slope_step = 0.045_fx * size;
  ramp_to(mean + 0.1_fx * size, RoadParams::smooth_slope_step, 16_fx);
  ramp_to(mean, slope_step, 0_fx);
  const Fixed top_m = at_m();
  ramp_to(mean - 0.1_fx * size, slope_step, 12_fx);
  return top_m;
}

Fixed RoadBuilder::dip(Fixed size) {
  const Fixed slope = 0.11_fx * size;
  ramp_to(-slope, 0.03_fx, 8_fx);
  ramp_to(0_fx, slope / 2, 0_fx);
  const Fixed bottom_m = at_m();
  ramp_to(slope, slope / 2, 8_fx);
  ramp_to(0_fx, 0.03_fx, 0_fx);
  return bottom_m;
}

Fixed RoadBuilder::jump(Fixed size) {
  // Over a ridge whose sides have slope s, a car at speed v flies for 4 v s / g seconds. The two
  // sides are nearly alike, so the jump also works in reverse.
  const Fixed slope = 0.16_fx * size;
  ramp_to(slope, RoadParams::smooth_slope_step, 20_fx * size);
  const Fixed top_m = at_m();
  ramp_to(-slope, slope * 2, 28_fx * size);
  ramp_to(-slope / 2, RoadParams::smooth_slope_step, 0_fx);
  return top_m;
}

std::vector<content::RoutePoint> RoadBuilder::points() const {
  std::vector<content::RoutePoint> points(nodes_.size());
  std::ranges::transform(nodes_, points.begin(), &Node::point);
  return points;
}

Fixed RoadBuilder::spare_clearance_m(const Node& earlier, const Node& later) {
  // A smoothstep bank is 1.5 times as steep at its middle, so this gives about 25 degrees there.
  constexpr Fixed max_hillside_slope = 0.32_fx;
  const Fixed along_m = later.point.at_m - earlier.point.at_m;
  const Fixed apart_m = distance(flat(earlier.point.position), flat(later.point.position));
  const Fixed fanned_m = earlier.hairpins == later.hairpins ? along_m / 2 : 12_fx + along_m / 8;
  const Fixed rise_m = abs(later.point.position.y - earlier.point.position.y);
  const Fixed bank_m =
      rise_m / max_hillside_slope + (earlier.point.width_m + later.point.width_m) / 2;
  return apart_m -
         std::max(bank_m, std::min(fanned_m, std::max(earlier.clearance_m, later.clearance_m)));
}

bool RoadBuilder::is_clear_from(std::size_t first) const {
  constexpr std::size_t same_bend_points = 12;
  // The clearance shrinks by at most this from one point to the next, so the search can skip ahead.
  constexpr int max_loss_per_point_m = 16;
  for (std::size_t later = first; later < nodes_.size(); ++later) {
    for (std::size_t earlier = 0; earlier + same_bend_points < later;) {
      const Fixed spare_m = spare_clearance_m(nodes_[earlier], nodes_[later]);
      if (spare_m < 0_fx) return false;
      earlier += 1 + spare_m.floor() / max_loss_per_point_m;
    }
  }
  return true;
}

void centre_on_origin(std::vector<content::RoutePoint>& points) {
  Rect map = Rect::around(flat(points.front().position), 0_fx);
  Fixed lowest_m = points.front().position.y;
  for (const content::RoutePoint& point : points) {
    map = map.including(flat(point.position));
    lowest_m = std::min(lowest_m, point.position.y);
  }
  for (content::RoutePoint& point : points)
    point.position -= at_height((map.low + map.high) / 2, lowest_m);
}

}  // namespace hairpin::procgen
