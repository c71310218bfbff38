#include "import/nfspu/skill_test.h"

#include <algorithm>

#include "core/error.h"
#include "core/math/floats.h"
#include "formats/nfspu/road_records.h"
#include "import/mirror.h"
#include "import/nfspu/track_route.h"

namespace hairpin::importer::nfspu {
namespace {

using Trigger = formats::nfspu::SceneFile::Trigger;

constexpr Fixed course_spacing_m = 3_fx, course_width_m = 8_fx;

Vec2 map_direction(glm::vec3 direction) { return unit(flat(mirrored(to_fixed(direction)))); }

content::Gate gate_of(const Trigger& trigger) {
  constexpr float min_radius_m = 1.5F, max_radius_m = 100;
  content::Gate gate{.shape = content::Gate::Shape::circle,
                     .centre = mirrored(to_fixed(trigger.position)),
                     .travel = map_direction(trigger.travel),
                     .facing = map_direction(trigger.facing)};
  float radius_m = trigger.is_line ? trigger.width_m / 2 : trigger.radius_m;
  const auto [from, to] = trigger.ends;
  if (trigger.is_line && std::ranges::all_of(trigger.ends, formats::nfspu::is_within_track) &&
      map_direction(to - from) != Vec2{}) {
    gate.shape = content::Gate::Shape::line;
    gate.centre = mirrored(to_fixed((from + to) / 2.0F));
    gate.across = map_direction(to - from);
    radius_m = to_float(length(flat(to_fixed(to - from)))) / 2;
  }
  gate.radius_m = to_fixed(std::clamp(radius_m, min_radius_m, max_radius_m));
  if (trigger.max_speed > trigger.min_speed) {
    gate.min_m_per_s = to_fixed(trigger.min_speed);
    gate.max_m_per_s = to_fixed(trigger.max_speed);
  }
  return gate;
}

/// Returns the waypoints in the order of their links from the start, if those reach them all.
/// Otherwise they keep the file's order.
std::vector<Trigger> in_linked_order(const Trigger& start, const std::vector<Trigger>& waypoints) {
  std::vector<Trigger> rest = waypoints;
  std::vector<Trigger> ordered;
  while (!rest.empty()) {
    const Trigger& last = ordered.empty() ? start : ordered.back();
    const auto next = std::ranges::find_if(rest, [&](const Trigger& trigger) {
      return trigger.id >= 0 && std::ranges::count(last.links, trigger.id) > 0;
    });
    if (next == rest.end()) return waypoints;
    ordered.push_back(*next);
    rest.erase(next);
  }
  return ordered;
}

/// Builds a route through places on a track.
class CourseBuilder {
 public:
  CourseBuilder(const content::Stage& track, const std::string& file_name)
      : track_(track), file_name_(file_name) {}

  void add(Vec3 place, Fixed width_m = course_width_m) {
    if (!formats::nfspu::is_within_track(to_float(place))) fail("its course leaves the map");
    const auto hit = track_.ground.at(place);
    content::RoutePoint point{.position = hit ? at_height(flat(place), hit->height_m) : place,
                              .width_m = width_m,
                              .surface = hit ? hit->surface : content::Surface::tarmac,
                              .no_recovery = !hit};
    if (!points.empty()) {
      const Fixed stride_m = distance(flat(place), flat(points.back().position));
      if (stride_m < 0.25_fx) return;
      point.at_m = points.back().at_m + stride_m;
      if (point.at_m > content::Route::max_length_m / 2) fail("its course is too long");
    }
    points.push_back(point);
  }

  /// Continues along a cubic Hermite spline, which leaves and arrives in the given directions.
  void curve_to(Vec3 to, Vec2 leaving, Vec2 arriving) {
    constexpr Fixed longest_m = 4000_fx;
    const Vec3 from = points.back().position;
    const Fixed span_m = distance(flat(from), flat(to));
    if (span_m > longest_m) fail("its course is too long");
    const int steps = std::max((span_m / course_spacing_m).round(), 1);
    for (int step = 1; step <= steps; ++step) {
      const Fixed done = Fixed::ratio(step, steps);
      const Fixed left = 1_fx - done;
      const Vec2 bow = (leaving * left - arriving * done) * (done * left * span_m);
      add(lerp(from, to, done * done * (3_fx - done * 2)) + at_height(bow, 0_fx));
    }
  }

  /// Continues along the track's road, if both ends are on it and far apart. Returns whether it
  /// did. If `may_be_lap`, ends that are close together on a circuit are a lap apart.
  bool follow_road_to(Vec3 to, Vec2 leaving, bool may_be_lap) {
    constexpr Fixed min_span_m = 70_fx, merge_m = 15_fx;
    const content::Route& road = track_.route;
    const std::optional<Fixed> from_m = place_on_road(points.back().position);
    const std::optional<Fixed> to_m = place_on_road(to);
    const bool is_close = distance(flat(to), flat(points.back().position)) < min_span_m;
    if (!from_m || !to_m || (is_close && !(may_be_lap && road.loop))) return false;
    Fixed span_m = *to_m - *from_m;
    if (road.loop) {
      const int way = dot(leaving, road.sample(*from_m).direction) >= 0_fx ? 1 : -1;
      span_m = road.wrapped(span_m * way);
      span_m = (is_close && span_m < min_span_m ? span_m + road.length_m : span_m) * way;
    }
    for (Fixed along_m = merge_m; along_m < abs(span_m) - merge_m; along_m += course_spacing_m) {
      const content::RouteSample sample =
          road.sample(*from_m + (span_m < 0_fx ? -along_m : along_m));
      add(sample.position, sample.width_m);
    }
    add(to);
    return true;
  }

  [[nodiscard]] Vec2 direction() const {
    return unit(flat(points.back().position - points[points.size() - 2].position));
  }

  [[noreturn]] void fail(std::string_view why) const { throw Error("{}: {}", file_name_, why); }

  std::vector<content::RoutePoint> points;

 private:
  [[nodiscard]] std::optional<Fixed> place_on_road(Vec3 place) const {
    constexpr Fixed verge_m = 4_fx;
    const content::Route& road = track_.route;
    const Fixed at_m =
        road.locate(flat(place), road.points.front().at_m, road.points.back().at_m).at_m;
    const content::RouteSample sample = road.sample(at_m);
    return distance(flat(sample.position), flat(place)) < sample.width_m / 2 + verge_m
               ? std::optional(at_m)
               : std::nullopt;
  }

  const content::Stage& track_;
  const std::string& file_name_;
};

/// Returns the direction in which the course passes a gate, on its way from `before` to `after`.
Vec2 direction_through(const content::Gate& gate, Vec3 before, Vec3 after) {
  if (gate.travel != Vec2{}) return gate.travel;
  const Vec2 onward = unit(unit(flat(gate.centre - before)) + unit(flat(after - gate.centre)));
  if (gate.shape == content::Gate::Shape::circle) return onward;
  const Vec2 normal = right_of(gate.across);
  return dot(normal, onward) < 0_fx ? -normal : normal;
}

}  // namespace

void lay_out_skill_test(std::span<const Trigger> triggers, const std::string& file_name,
                        content::Stage& stage) {
  constexpr Fixed run_up_m = 12_fx, run_out_m = 60_fx, min_length_m = 10_fx;
  const auto of_kind = [&](Trigger::Kind kind) {
    std::vector<Trigger> found;
    std::ranges::copy_if(triggers, std::back_inserter(found), [&](const Trigger& trigger) {
      return trigger.kind == kind && formats::nfspu::is_within_track(trigger.position);
    });
    return found;
  };
  CourseBuilder course(stage, file_name);
  const std::vector<Trigger> starts = of_kind(Trigger::Kind::start);
  std::vector<Trigger> stops = of_kind(Trigger::Kind::waypoint);
  if (!starts.empty()) stops = in_linked_order(starts.front(), stops);
  stops.resize(std::min(stops.size(), content::max_splits - 1));
  if (const std::vector<Trigger> ends = of_kind(Trigger::Kind::finish); !ends.empty())
    stops.push_back(ends.front());
  if (stops.empty()) course.fail("it has neither waypoints nor a finish");
  std::vector<content::Gate> gates;
  std::ranges::transform(stops, std::back_inserter(gates), gate_of);

  Vec3 origin = stage.route.starts.front().position;
  Vec2 heading = direction_of(stage.route.starts.front().heading);
  if (!starts.empty()) {
    origin = mirrored(to_fixed(starts.front().position));
    if (const Vec2 own = map_direction(starts.front().forward); own != Vec2{}) heading = own;
  }
  course.add(origin - at_height(heading * run_up_m, 0_fx));
  course.add(origin);
  if (course.points.back().no_recovery) course.fail("there is no ground under its start");

  content::Route route{.run_off_m = stage.route.run_off_m,
                       .starts{{course.points.back().position, heading_of(heading)}}};
  const Fixed line_m = course.points.back().at_m;
  for (std::size_t index = 0; index < gates.size(); ++index) {
    content::Gate& gate = gates[index];
    const Vec2 arriving = direction_through(gate, course.points.back().position,
                                            gates[std::min(index + 1, gates.size() - 1)].centre);
    if (course.follow_road_to(gate.centre, heading, gates.size() == 1)) {
      heading = course.direction();
    } else {
      course.curve_to(gate.centre, std::exchange(heading, arriving), arriving);
    }
    gate.centre.y = course.points.back().position.y;
    route.splits_m.push_back(course.points.back().at_m - line_m);
  }
  if (heading == Vec2{}) heading = course.direction();
  course.curve_to(course.points.back().position +
                      at_height(heading * (run_out_m + gates.back().radius_m), 0_fx),
                  heading, heading);

  route.points = std::move(course.points);
  route.measure(1);
  route.length_m = route.splits_m.back();
  if (route.length_m < min_length_m) course.fail("its course is too short");
  route.notes = notes_for(route);
  stage.racing_line_m.assign(route.points.size(), 0_fx);
  stage.keeps_racing_line = true;
  stage.route = std::move(route);
  stage.gates = std::move(gates);
}

}  // namespace hairpin::importer::nfspu
