#include "game/replay/road_plan_codec.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

#include "content/stage/geography_codec.h"
#include "game/replay/version_1.h"
#include "sim/race_setup.h"

namespace hairpin::game {
namespace {

constexpr Fixed max_coordinate_m = 16'000_fx;
constexpr Fixed longest_road_m = 32'000_fx;
constexpr Fixed longest_lead_in_m = 500_fx;
constexpr std::size_t max_country_id_bytes = 64;
constexpr std::size_t min_road_points = 16;
constexpr std::size_t max_road_points = 8192;

void transfer_points(auto& io, auto& points) {
  io.length(points, min_road_points, max_road_points);
  content::RoutePoint last;
  content::RoutePoint last_but_one;
  const auto onwards = [](Fixed newer, Fixed older) { return 2 * newer.raw() - older.raw(); };
  for (auto& point : points) {
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
      io.number(point.position.*axis, -max_coordinate_m, max_coordinate_m,
                onwards(last.position.*axis, last_but_one.position.*axis));
    }
    io.number(point.at_m, -longest_lead_in_m, longest_road_m,
              onwards(last.at_m, last_but_one.at_m));
    io.number(point.width_m, 2_fx, 30_fx, onwards(last.width_m, last_but_one.width_m));
    io.number(point.surface, 0, content::Surface::deep_water, as_number(last.surface));
    io.flag(point.no_recovery);
    last_but_one = std::exchange(last, point);
  }
}

void transfer_heading(auto& io, auto& heading) {
  auto raw = static_cast<std::uint64_t>(heading.raw());
  io.word(raw);
  if constexpr (is_reader<decltype(io)>) heading = Angle::from_raw(static_cast<std::int64_t>(raw));
}

template <class Enum>
void transfer_choice(auto& io, Enum& value) {
  io.number(value, 0, count_of<std::remove_const_t<Enum>> - 1);
}

void transfer_distance(auto& io, auto& at_m) {
  io.number(at_m, -longest_lead_in_m, longest_road_m);
}

void transfer_starts(auto& io, auto& route) {
  io.length(route.starts, 1, sim::max_cars);
  for (auto& start : route.starts) {
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
      io.number(start.position.*axis, -max_coordinate_m, max_coordinate_m);
    transfer_heading(io, start.heading);
    io.number(start.line_m, 0_fx, route.length_m);
  }
}

content::Country read_plan_country(BitReader& reader, std::uint32_t version) {
  if (version == 1) return read_version_1_country(reader);
  std::string id;
  reader.text(id, max_country_id_bytes);
  const std::optional<content::Country> country = content::Country::find(id);
  reader.require(country.has_value(), "its country is not in this version of Hairpin");
  return country.value_or(content::Country());
}

/// Transfers everything after the country.
void transfer_plan(auto& io, auto& plan) {
  io.word(plan.seed);
  auto& route = plan.route;
  transfer_points(io, route.points);
  io.flag(route.loop);
  io.number(route.length_m, 50_fx,
            std::min(route.points.back().at_m, content::Route::max_length_m));
  io.length(route.splits_m, 1, content::max_splits);
  Fixed last_m;
  for (auto& split_m : route.splits_m) {
    io.number(split_m, last_m + 1_fx, route.length_m);
    last_m = split_m;
  }
  transfer_starts(io, route);
  io.length(plan.stretches, 0, max_road_points);
  for (auto& stretch : plan.stretches) {
    io.number(stretch.kind, 0, content::Stretch::Kind::cut);
    transfer_distance(io, stretch.from_m);
    io.number(stretch.to_m, stretch.from_m, longest_road_m);
    io.number(stretch.side, 0, content::Side::right);
  }
}

void transfer_junction(auto& io, auto& junction) {
  constexpr std::size_t max_arms = 4;
  transfer_distance(io, junction.at_m);
  io.length(junction.arms, 0, max_arms);
  for (auto& arm : junction.arms) {
    transfer_distance(io, arm.at_m);
    transfer_heading(io, arm.heading);
    io.number(arm.length_m, 4_fx, 160_fx);
    io.number(arm.width_m, 2_fx, 30_fx);
    transfer_choice(io, arm.surface);
  }
}

/// Transfers the fields that version 3 added.
void transfer_features(auto& io, auto& plan) {
  constexpr std::size_t max_landmarks = 256;
  constexpr Fixed max_camber = 0.3_fx;
  io.length(plan.sections, 0, max_road_points);
  for (auto& section : plan.sections) {
    transfer_distance(io, section.from_m);
    transfer_choice(io, section.road);
    transfer_choice(io, section.left);
    transfer_choice(io, section.right);
    io.number(section.camber, -max_camber, max_camber);
  }
  io.length(plan.junctions, 0, max_road_points);
  for (auto& junction : plan.junctions) transfer_junction(io, junction);
  const auto transfer_objects = [&io](auto& objects, std::size_t max_count) {
    io.length(objects, 0, max_count);
    for (auto& object : objects) {
      transfer_choice(io, object.kind);
      transfer_distance(io, object.at_m);
      io.number(object.side, 0, content::Side::right);
    }
  };
  transfer_objects(plan.hazards, max_road_points);
  transfer_objects(plan.landmarks, max_landmarks);
  io.text(plan.scenery, max_country_id_bytes);
}

/// Checks that the points are evenly spaced, agree with their stored distances, do not double back,
/// and are no steeper than 45 degrees.
bool is_road(const content::Route& route) {
  constexpr Fixed longest_piece_m = content::RoadPlan::point_spacing_m * 2;
  Vec2 way;
  for (std::size_t index = 1; index < route.points.size(); ++index) {
    const content::RoutePoint& from = route.points[index - 1];
    const content::RoutePoint& to = route.points[index];
    const Vec3 piece = to.position - from.position;
    if (std::max({abs(piece.x), abs(piece.y), abs(piece.z)}) > longest_piece_m) return false;
    const Fixed piece_m = length(flat(piece));
    if (piece_m < content::RoadPlan::point_spacing_m / 8 ||
        abs(to.at_m - from.at_m - piece_m) > 0.1_fx || abs(piece.y) > piece_m ||
        dot(std::exchange(way, flat(piece)), flat(piece)) < 0_fx)
      return false;
  }
  const content::RoutePoint& first = route.points.front();
  const content::RoutePoint& last = route.points.back();
  const bool closes =
      first.position == last.position && first.at_m == 0_fx && last.at_m == route.length_m;
  return first.at_m <= 0_fx && (!route.loop || closes) && route.splits_m.back() == route.length_m &&
         std::ranges::all_of(route.starts, [&](const content::Start& start) {
           const Vec3 off = start.position - route.sample(start.line_m).position;
           return std::max({abs(off.x), abs(off.y), abs(off.z)}) < 100_fx;
         });
}

/// Junctions in a heap would make the terrain very slow to build.
bool are_apart(const std::vector<content::Junction>& junctions) {
  constexpr Fixed min_gap_m = 4_fx, max_arm_offset_m = 400_fx;
  for (std::size_t index = 0; index < junctions.size(); ++index) {
    const Fixed at_m = junctions[index].at_m;
    const auto strays = [&](const content::SideRoad& arm) {
      return abs(arm.at_m - at_m) > max_arm_offset_m;
    };
    if ((index > 0 && at_m < junctions[index - 1].at_m + min_gap_m) ||
        std::ranges::any_of(junctions[index].arms, strays))
      return false;
  }
  return true;
}

}  // namespace

void write_plan(BitWriter& writer, const content::RoadPlan& plan) {
  writer.text(plan.country.id(), max_country_id_bytes);
  transfer_plan(writer, plan);
  transfer_features(writer, plan);
  writer.flag(plan.geography != nullptr);
  if (plan.geography) content::write_geography(writer, *plan.geography);
}

content::RoadPlan read_plan(BitReader& reader, std::uint32_t version) {
  content::RoadPlan plan{.country = read_plan_country(reader, version)};
  transfer_plan(reader, plan);
  if (version >= 3) transfer_features(reader, plan);
  bool has_geography = false;
  if (version >= 4) reader.flag(has_geography);
  if (has_geography)
    plan.geography = std::make_shared<const content::Geography>(content::read_geography(reader));
  reader.require(is_road(plan.route) && are_apart(plan.junctions), "its road cannot be built");
  return plan;
}

}  // namespace hairpin::game
