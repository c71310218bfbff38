#include "procgen/roads/loop_road.h"

#include <algorithm>
#include <optional>

#include "core/math/noise.h"
#include "procgen/roads/road_builder.h"
#include "procgen/roads/road_style.h"
#include "procgen/roads/stage_road.h"
#include "procgen/roads/verges.h"

namespace hairpin::procgen {
namespace {

/// A closed polyline on the map. Its last point does not repeat its first.
using Ring = std::vector<Vec2>;

constexpr Angle slow_ring_turn = 88_deg;

struct RingShape {
  Fixed straight_m;  ///< The length of the main straight, before the corners are rounded.
  Fixed depth_m;     ///< How far the ring extends from the main straight.
  int corners;
  Interval slow_radius_m;  ///< The radius of a corner that turns by `slow_ring_turn` or more.
  Interval fast_radius_m;
  int min_slow_corners;
  Fixed clearance_m;  ///< The minimum distance between separate parts of the ring.
};

/// Makes a star-shaped polygon: a straight along x, then corners that fan out over it, alternately
/// near and far. The first is near, so that the straight ends in heavy braking.
Ring ring_corners(const RingShape& shape, Random& random) {
  const Fixed half_m = shape.straight_m / 2;
  Ring corners{{-half_m, 0_fx}, {half_m, 0_fx}};
  const int count = shape.corners - 2;
  bool inner = false;
  for (int i = 0; i < count; ++i) {
    const Fixed fraction = (Fixed(i) + random.between(0.25_fx, 0.75_fx)) / count;
    const Angle bearing = Angle::from_degrees(lerp(-8_fx, 188_fx, fraction));
    inner = i == 0 || (!inner && i + 1 < count && random.chance(0.7_fx));
    const Fixed radius = inner ? random.between(0.3_fx, 0.6_fx) : random.between(0.8_fx, 1.1_fx);
    corners.push_back({cos(bearing) * radius * half_m * 1.25_fx,
                       -shape.depth_m * (0.3_fx + 0.7_fx * sin(bearing) * radius)});
  }
  if (random.chance(0.5_fx)) {
    for (Vec2& corner : corners) corner.z = -corner.z;
  }
  return corners;
}

/// Fillets the polygon's corners, or returns nothing if a bend does not fit. The ring begins at the
/// start of the main straight.
std::optional<Ring> round_corners(const Ring& corners, const RingShape& shape, Random& random) {
  const std::size_t count = corners.size();
  const auto side = [&](std::size_t i) { return corners[(i + 1) % count] - corners[i % count]; };
  std::vector<Bend> bends;  // Bend i ends side i.
  std::vector<Fixed> cuts_m;
  for (std::size_t i = 0; i < count; ++i) {
    const Angle turn = heading_of(side(i + 1)) - heading_of(side(i));
    if (abs(turn) > 155_deg || abs(turn) < 12_deg) return std::nullopt;
    const Fixed tangent = sin(abs(turn) / 2) / cos(turn / 2);
    const Fixed fitting_m = (std::min(length(side(i)), length(side(i + 1))) / 2 - 12_fx) / tangent;
    if (fitting_m < shape.slow_radius_m.low) return std::nullopt;
    const Interval radius_m =
        abs(turn) >= slow_ring_turn ? shape.slow_radius_m : shape.fast_radius_m;
    bends.push_back({turn, std::min(fitting_m, radius_m.sample(random))});
    cuts_m.push_back(bends[i].radius_m * tangent + bends[i].ease_m() / 2);
  }
  const auto is_slow = [](const Bend& bend) { return abs(bend.turn) >= slow_ring_turn; };
  if (std::ranges::count_if(bends, is_slow) < shape.min_slow_corners) return std::nullopt;
  RoadBuilder builder(0, heading_of(side(0)), 0_fx, {});
  for (std::size_t i = 0; i < count; ++i) {
    builder.straight(length(side(i)) - cuts_m[i] - cuts_m[(i + count - 1) % count]);
    builder.bend(bends[i]);
  }
  // Rounding to whole points leaves a gap of a few metres. The error is spread over all points.
  const std::vector<content::RoutePoint> points = builder.points();
  const auto size = static_cast<int>(points.size()) - 1;
  Ring ring;
  for (int i = 0; i < size; ++i) {
    ring.push_back(flat(points[i].position - points.back().position * Fixed::ratio(i, size)));
  }
  return ring;
}

bool ring_has_clearance(const Ring& ring, Fixed clearance_m) {
  const auto size = static_cast<int>(ring.size());
  const int same_bend = (clearance_m * 2 / content::RoadPlan::point_spacing_m).ceil();
  for (int i = 0; i < size; i += 2) {
    for (int j = i + same_bend; j < std::min(size, size + i - same_bend); j += 2) {
      const Vec2 apart = ring[j] - ring[i];
      if (wide_dot(apart, apart) < clearance_m.raw() * clearance_m.raw()) return false;
    }
  }
  return true;
}

/// Rejection sampling: tries random polygons until one makes a valid ring.
Ring generate_ring(RingShape shape, Random& random) {
  constexpr int tries_before_relaxing = 2000;
  for (int tries = 1;; ++tries) {
    if (tries % tries_before_relaxing == 0) --shape.min_slow_corners;
    const Ring corners = ring_corners(shape, random);
    const std::optional<Ring> ring = round_corners(corners, shape, random);
    if (ring && ring_has_clearance(*ring, shape.clearance_m)) return *ring;
  }
}

/// Resamples `line` into a loop of evenly spaced points, rotated to a random heading.
content::Route loop_through(const std::vector<Vec3>& line, Fixed width_m, content::Surface surface,
                            Random& random) {
  const Angle heading = Angle::from_turns(random.fraction());
  content::Route rough;
  for (const Vec3 point : line) {
    rough.points.push_back({at_height(turned_left(flat(point), heading), point.y)});
  }
  rough.points.push_back(rough.points.front());
  rough.measure(0);
  const Fixed rough_length_m = rough.points.back().at_m;
  const int count = (rough_length_m / content::RoadPlan::point_spacing_m).round();

  content::Route route{.loop = true};
  for (int i = 0; i <= count; ++i) {
    const Fixed at_m = Fixed::from_raw(rough_length_m.raw() * (i % count) / count);
    route.points.push_back(
        {.position = rough.sample(at_m).position, .width_m = width_m, .surface = surface});
  }
  centre_on_origin(route.points);
  route.measure(0);
  route.length_m = route.points.back().at_m;
  return route;
}

content::Surface usual_surface(content::Country country) {
  // A country without a rally has no roads.toml.
  return country.has_rally() ? road_style(country).surfaces.front() : content::Surface::tarmac;
}

/// On the main straight of a super special, the two lanes part, cross and come together again.
namespace crossover {

constexpr Fixed lane_offset_m = 5.7_fx;
constexpr Fixed parted_offset_m = 21_fx;
constexpr Fixed middle_m = 104_fx;
constexpr Fixed crossing_half_m = 40_fx;
constexpr Fixed half_m = 100_fx;
constexpr Fixed deck_height_m = 6.2_fx;
constexpr Fixed deck_half_m = 26_fx;

/// Returns the upper lane's offset to the right of the ring, `from_middle_m` past the crossing.
Fixed offset_m(Fixed from_middle_m) {
  const Fixed parting = 1_fx - smoothstep(crossing_half_m, half_m, abs(from_middle_m));
  const Fixed across = smoothstep(-crossing_half_m, crossing_half_m, from_middle_m) * 2 - 1_fx;
  return lerp(lane_offset_m, parted_offset_m, parting) * across;
}

Fixed height_m(Fixed from_middle_m) {
  return deck_height_m * (1_fx - smoothstep(10_fx, 78_fx, abs(from_middle_m)));
}

}  // namespace crossover

/// Returns the middle point of the ring's longest straight after the main one, if that straight has
/// room for a jump and for braking after it.
std::optional<int> find_jump_point(const Ring& ring) {
  constexpr int min_points = 30;
  const auto heading = [&](int index) { return heading_of(ring[index + 1] - ring[index]); };
  std::optional<int> middle;
  int longest = min_points;
  for (int first = 0, end = 0; first + 1 < std::ssize(ring); first = end) {
    while (end + 1 < std::ssize(ring) && abs(heading(end) - heading(first)) < 1_deg) ++end;
    if (first == 0 || end - first < longest) continue;
    longest = end - first;
    middle = (first + end) / 2;
  }
  return middle;
}

/// Returns the height of an arena's jump, a ridge with concave sides, at a distance from its top.
Fixed arena_jump_height_m(Fixed from_top_m) {
  constexpr Fixed height_m = 2.6_fx, half_length_m = 32_fx;
  return height_m * square(1_fx - ramp(0_fx, half_length_m, abs(from_top_m)));
}

}  // namespace

content::RoadPlan generate_circuit_road(content::Country country, std::uint64_t seed) {
  constexpr Fixed width_m = 9_fx;
  constexpr int grid_slots = 8;
  constexpr int points_before_line = 22;
  const content::Surface surface = usual_surface(country);
  Random random{seed};
  const Fixed straight_m = random.between(290_fx, 370_fx);
  const Fixed depth_m = random.between(320_fx, 420_fx);
  Ring ring =
      generate_ring({.straight_m = straight_m,
                     .depth_m = depth_m,
                     .corners = 12,
                     .slow_radius_m = {10_fx, 14_fx},
                     .fast_radius_m = {bend_radius_m(2, surface), bend_radius_m(4, surface)},
                     .min_slow_corners = 5,
                     .clearance_m = 48_fx},
                    random);
  std::ranges::rotate(ring, ring.begin() + points_before_line);

  std::vector<Vec3> line;
  for (const Vec2 point : ring) {
    // The hills fade out towards the main straight, which is level for the grid.
    const Fixed hills = smoothstep(10_fx, 150_fx, abs(point.z));
    line.push_back(at_height(point, fractal_noise(seed, point, 170_fx, 2) * hills * 9));
  }
  content::RoadPlan plan{country, seed, loop_through(line, width_m, surface, random)};
  content::Route& route = plan.route;
  const Fixed lap_m = route.length_m;
  route.splits_m = {lap_m / 4, lap_m / 2, lap_m / 4 * 3, lap_m};
  for (int slot = 0; slot < grid_slots; ++slot) {
    route.starts.push_back(
        start_behind(route, 0_fx, 4_fx + 6_fx * slot, slot % 2 == 0 ? -2.2_fx : 2.2_fx));
  }
  plan.stretches = {{content::Stretch::Kind::arena, 0_fx, straight_m},
                    {content::Stretch::Kind::open, straight_m, lap_m * 0.35_fx},
                    {content::Stretch::Kind::woods, lap_m * 0.45_fx, lap_m * 0.7_fx},
                    {content::Stretch::Kind::arena, lap_m - 110_fx, lap_m}};
  add_verges(plan);
  return plan;
}

content::RoadPlan generate_super_special_road(content::Country country, std::uint64_t seed) {
  constexpr Fixed lane_width_m = 6.4_fx;
  constexpr int points_before_line = 58;
  Random random{seed};
  const Fixed depth_m = random.between(220_fx, 270_fx);
  const Ring ring = generate_ring({.straight_m = 370_fx,
                                   .depth_m = depth_m,
                                   .corners = 10,
                                   .slow_radius_m = {15_fx, 18_fx},
                                   .fast_radius_m = {20_fx, 36_fx},
                                   .min_slow_corners = 6,
                                   .clearance_m = 46_fx},
                                  random);
  const auto size = static_cast<int>(ring.size());
  const std::optional<int> jump_point = find_jump_point(ring);

  std::vector<Vec3> line;
  for (int i = points_before_line; i < points_before_line + 2 * size; ++i) {
    const bool upper = i / size == 1;
    const Fixed from_middle_m =
        content::RoadPlan::point_spacing_m * (i % size) - crossover::middle_m;
    const Vec2 right = right_of(unit(ring[(i + 1) % size] - ring[(i - 1) % size]));
    const Vec2 point =
        ring[i % size] + right * crossover::offset_m(from_middle_m) * (upper ? 1 : -1);
    Fixed height_m = upper ? crossover::height_m(from_middle_m) : 0_fx;
    if (jump_point)
      height_m +=
          arena_jump_height_m(content::RoadPlan::point_spacing_m * (i % size - *jump_point));
    line.push_back(at_height(point, height_m));
  }
  const content::Surface surface = usual_surface(country);
  content::RoadPlan plan{country, seed, loop_through(line, lane_width_m, surface, random)};
  content::Route& route = plan.route;
  const Fixed lap_m = route.length_m;
  const Fixed second_line_m =
      route.locate(flat(route.points[0].position), lap_m / 4, lap_m / 4 * 3).at_m;
  route.splits_m = {second_line_m, lap_m};
  route.starts = {start_behind(route, 0_fx), start_behind(route, second_line_m)};

  Fixed deck_from_m = lap_m;
  Fixed deck_to_m;
  for (content::RoutePoint& point : route.points) {
    if (point.position.y < crossover::height_m(crossover::deck_half_m)) continue;
    point.no_recovery = true;
    deck_from_m = std::min(deck_from_m, point.at_m);
    deck_to_m = point.at_m;
  }
  plan.stretches = {{content::Stretch::Kind::arena, 0_fx, lap_m},
                    {content::Stretch::Kind::bridge, deck_from_m, deck_to_m}};
  return plan;
}

}  // namespace hairpin::procgen
