#include "sources/generated/roads/road_pen.h"

#include <algorithm>
#include <numeric>

#include "core/noise.h"

namespace hairpin {
namespace {

constexpr Fixed pen_step_m = RoadPlan::point_spacing_m;

/// The curvature at each of `count` points through a bend, as a share of its greatest.
std::vector<Fixed> bend_profile(const Bend& bend, int count) {
  constexpr Fixed open_part = 0.5_fx;
  const Fixed length_m = pen_step_m * count;
  const Fixed ease_m = bend.ease_m();
  std::vector<Fixed> shares;
  for (int i = 0; i < count; ++i) {
    const Fixed in_m = pen_step_m * i + pen_step_m / 2;
    const Fixed out_m = length_m - in_m;
    Fixed share = ramp(0_fx, ease_m, std::min(in_m, out_m));
    if (bend.shape != Bend::Shape::even) {
      const Fixed along_m = bend.shape == Bend::Shape::tightens ? in_m : out_m;
      share *= lerp(open_part, 1_fx, smoothstep(length_m * 0.45_fx, length_m * 0.65_fx, along_m));
    }
    shares.push_back(share);
  }
  return shares;
}

}  // namespace

Fixed Bend::ease_m() const {
  return std::clamp(abs(turn).radians() * radius_m * 0.35_fx, 8_fx, 22_fx);
}

RoadPen::RoadPen(std::uint64_t seed, Angle heading, Fixed at_m, const Going& first)
    : going(first), seed_(seed) {
  marks_.push_back({.point = {.at_m = at_m, .width_m = first.width_m, .surface = first.surface},
                    .heading = heading,
                    .room_m = first.room_m});
}

void RoadPen::advance(Angle turn) {
  constexpr Fixed steepest = 0.15_fx;
  constexpr Fixed hill_size_m = 46_fx;
  constexpr Fixed width_step_m = 0.12_fx;
  Mark mark = marks_.back();
  RoutePoint& point = mark.point;
  const Fixed hills = going.roll * noise(seed_, {point.at_m, 0_fx}, hill_size_m);
  mark.slope = approach(mark.slope, limit(going.slope + hills, steepest), going.slope_step);
  mark.heading += turn;
  mark.room_m = going.room_m;
  point.position += at_height(direction_of(mark.heading), mark.slope) * pen_step_m;
  point.at_m += pen_step_m;
  point.width_m = approach(point.width_m, going.width_m, width_step_m);
  point.surface = going.surface;
  point.no_recovery = going.no_recovery;
  marks_.push_back(mark);
}

void RoadPen::straight(Fixed length_m, Angle drift) {
  const int count = (length_m / pen_step_m).round();
  for (int i = 0; i < count; ++i) advance(drift / count);
}

void RoadPen::bend(const Bend& bend) {
  // Easing lengthens a bend: take the fewest points that make the turn within the radius.
  const Fixed plain_count = abs(bend.turn).radians() * bend.radius_m / pen_step_m;
  std::vector<Fixed> shares;
  Fixed total;
  for (int count = plain_count.floor() + 1; total < plain_count; ++count) {
    shares = bend_profile(bend, count);
    total = std::accumulate(shares.begin(), shares.end(), 0_fx);
  }
  for (const Fixed share : shares) {
    advance(Angle::from_raw(bend.turn.raw() * share.raw() / total.raw()));
  }
}

void RoadPen::hairpin(const Bend& bend) {
  constexpr Fixed widening_m = 1.2_fx;
  const std::size_t first = marks_.size();
  going.width_m += widening_m;
  this->bend(bend);
  going.width_m -= widening_m;
  for (std::size_t i = (first + marks_.size()) / 2; i < marks_.size(); ++i) ++marks_[i].hairpins;
}

std::vector<RoutePoint> RoadPen::points() const {
  std::vector<RoutePoint> points(marks_.size());
  std::ranges::transform(marks_, points.begin(), &Mark::point);
  return points;
}

Fixed RoadPen::spare_room_m(const Mark& earlier, const Mark& later) {
  // An eased bank is half as steep again in its middle, which makes this about 25 degrees.
  constexpr Fixed steepest_hillside = 0.32_fx;
  const Fixed along_m = later.point.at_m - earlier.point.at_m;
  const Fixed apart_m = distance(flat(earlier.point.position), flat(later.point.position));
  const Fixed fanned_m = earlier.hairpins == later.hairpins ? along_m / 2 : 12_fx + along_m / 8;
  const Fixed rise_m = abs(later.point.position.y - earlier.point.position.y);
  const Fixed bank_m =
      rise_m / steepest_hillside + (earlier.point.width_m + later.point.width_m) / 2;
  return apart_m - std::max(bank_m, std::min(fanned_m, std::max(earlier.room_m, later.room_m)));
}

bool RoadPen::is_clear_from(std::size_t first) const {
  constexpr std::size_t same_bend_points = 12;
  // Spare room shrinks no faster than this from one point to the next, so the search can leap.
  constexpr int most_lost_per_point_m = 16;
  for (std::size_t later = first; later < marks_.size(); ++later) {
    for (std::size_t earlier = 0; earlier + same_bend_points < later;) {
      const Fixed spare_m = spare_room_m(marks_[earlier], marks_[later]);
      if (spare_m < 0_fx) return false;
      earlier += 1 + spare_m.floor() / most_lost_per_point_m;
    }
  }
  return true;
}

void centre_on_origin(std::vector<RoutePoint>& points) {
  Rect map = Rect::around(flat(points.front().position), 0_fx);
  Fixed lowest_m = points.front().position.y;
  for (const RoutePoint& point : points) {
    map = map.including(flat(point.position));
    lowest_m = std::min(lowest_m, point.position.y);
  }
  for (RoutePoint& point : points) point.position -= at_height((map.low + map.high) / 2, lowest_m);
}

}  // namespace hairpin
