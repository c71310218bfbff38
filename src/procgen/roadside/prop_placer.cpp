#include "procgen/roadside/prop_placer.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace hairpin::procgen {
namespace {

/// Returns the columns and rows of the grid's cells that a footprint may touch.
std::vector<std::pair<int, int>> cells_under(const Footprint& footprint) {
  const auto cell_of = [](Fixed coordinate) { return coordinate.floor() >> 4; };
  const Rect bounds = footprint.bounds();
  std::vector<std::pair<int, int>> cells;
  for (int column = cell_of(bounds.low.x); column <= cell_of(bounds.high.x); ++column) {
    for (int row = cell_of(bounds.low.z); row <= cell_of(bounds.high.z); ++row)
      cells.emplace_back(column, row);
  }
  return cells;
}

Fixed min_gap_m(const RoadsideProp& prop) {
  constexpr Fixed light_gap_m = 0.4_fx;
  const bool light = volume_of(prop.kind).obstacle == content::Obstacle::Kind::movable;
  return light ? light_gap_m : PropPlacer::solid_gap_m;
}

}  // namespace

PropPlacer::PropPlacer(const Terrain& terrain)
    : terrain_(terrain), survey_(terrain.plan()), style_(terrain.style().roadside) {}

RoadsideProp PropPlacer::prop_at(RoadsideProp::Kind kind, RoadsidePosition position, Angle turn,
                                 int variant) const {
  return {.kind = kind,
          .foot = at_height(survey_.point_at(position), route().position_at(position.at_m).y),
          .heading = heading_of(-survey_.direction_at(position.at_m)) - turn * Fixed(position.side),
          .variant = variant};
}

RoadsideProp PropPlacer::backed_off(RoadsideProp prop, RoadsidePosition position) const {
  // Each step closes most of what is left. Another part of the road may lie behind the prop, so
  // the steps are few.
  constexpr int max_steps = 3;
  const Vec2 outwards = right_of(survey_.direction_at(position.at_m)) * position.side;
  for (int step = 0; step < max_steps; ++step) {
    const Fixed short_m = position.from_edge_m - gap_m(prop);
    if (short_m <= 0.01_fx) break;
    prop.foot += at_height(outwards * short_m, 0_fx);
  }
  return prop;
}

Fixed PropPlacer::gap_m(const RoadsideProp& prop) const {
  const PropVolume volume = volume_of(prop);
  if (volume.is_round()) return survey_.nearest(flat(prop.foot)).from_edge_m - volume.half_length_m;
  Fixed least_m = SiteSurvey::range_m;
  for (const Vec2 point : outline_of(prop))
    least_m = std::min(least_m, survey_.nearest(point).from_edge_m);
  return least_m;
}

Vec3 PropPlacer::on_ground(Vec2 point) const {
  return at_height(point, terrain_.at(point).height_m);
}

std::optional<RoadsideProp> PropPlacer::grounded(RoadsideProp prop,
                                                 std::optional<Fixed> road_gap_m) const {
  if (!is_free(Footprint::of(prop))) return std::nullopt;
  std::vector<Fixed> heights_m;
  for (const Vec2 point : outline_of(prop)) {
    const TerrainSample ground = terrain_.at(point);
    if (ground.shore.from_m < 1_fx || (road_gap_m && ground.road.from_edge_m < *road_gap_m))
      return std::nullopt;
    heights_m.push_back(ground.height_m);
  }
  const auto [low_m, high_m] = std::ranges::minmax(heights_m);
  if (high_m - low_m > volume_of(prop.kind).max_fall_m) return std::nullopt;
  // A building has foundations, so its door can be level with the ground.
  const bool building =
      prop.kind == RoadsideProp::Kind::house || prop.kind == RoadsideProp::Kind::barn;
  prop.foot.y = building ? heights_m.front() : low_m - 0.02_fx;
  return prop;
}

std::optional<RoadsideProp> PropPlacer::fitted(const RoadsideProp& prop) const {
  if (survey_.must_stay_clear(survey_.nearest(flat(prop.foot))) || gap_m(prop) < min_gap_m(prop))
    return std::nullopt;
  return grounded(prop, min_gap_m(prop));
}

void PropPlacer::add(RoadsideProp prop) {
  // The terrain's mesh can lie a little below its true height.
  constexpr Fixed sunk_m = 0.3_fx;
  const PropVolume volume = volume_of(prop);
  if (volume.obstacle == content::Obstacle::Kind::movable)
    prop.movable = roadside_.obstacles.size();
  if (volume.obstacle) {
    using Shape = content::Obstacle::Shape;
    const Fixed bottom_m = std::min(prop.foot.y, on_ground(flat(prop.foot)).y) - sunk_m;
    roadside_.obstacles.push_back({volume.is_round() ? Shape::cylinder : Shape::box,
                                   *volume.obstacle, at_height(flat(prop.foot), bottom_m),
                                   prop.foot.y + volume.height_m - bottom_m, volume.half_length_m,
                                   volume.half_width_m, direction_of(prop.heading)});
  }
  reserve(Footprint::of(prop));
  clear_plants(flat(prop.foot), volume.clearing_m);
  roadside_.props.push_back(prop);
}

bool PropPlacer::place(const RoadsideProp& prop) {
  const std::optional<RoadsideProp> standing = fitted(prop);
  if (standing) add(*standing);
  return standing.has_value();
}

bool PropPlacer::place(RoadsideProp::Kind kind, RoadsidePosition position, Angle turn,
                       int variant) {
  if (!route().loop && route().wrapped(position.at_m) != position.at_m) return false;
  return place(prop_at(kind, position, turn, variant));
}

bool PropPlacer::place_off_route(const RoadsideProp& prop) {
  if (gap_m(prop) < min_gap_m(prop)) return false;
  const std::optional<RoadsideProp> standing = grounded(prop, std::nullopt);
  if (standing) add(*standing);
  return standing.has_value();
}

bool PropPlacer::place_sign(RoadsideProp::Kind kind, RoadsidePosition position, Angle turn,
                            int variant) {
  const content::Verge verge = survey_.verge_at(position.at_m, position.side);
  if (verge == content::Verge::flat && place(kind, position, turn, variant)) return true;
  position.from_edge_m = Terrain::shoulder_m + volume_of(kind).half_length_m / 2;
  return place(kind, position, turn, variant);
}

void PropPlacer::place_gantry(RoadsideProp::Kind kind, Fixed at_m) {
  constexpr Fixed from_edge_m = 1.7_fx, footing_m = 1_fx;
  const PropVolume volume = volume_of(kind);
  const content::RouteSample road = route().sample(at_m);
  const std::array legs{survey_.point_at({at_m, -1, from_edge_m}),
                        survey_.point_at({at_m, 1, from_edge_m})};
  const auto on_road = [&](Vec2 leg) { return terrain_.road().query(leg).from_edge_m < 1.5_fx; };
  if (std::ranges::any_of(legs, on_road)) return;
  roadside_.props.push_back({kind, road.position, heading_of(-survey_.direction_at(at_m)),
                             road.width_m + from_edge_m * 2});
  for (const Vec2 leg : legs) {
    roadside_.obstacles.push_back({.foot = on_ground(leg) - world_up * footing_m,
                                   .height_m = volume.height_m + footing_m,
                                   .half_length_m = volume.half_length_m});
    clear_plants(leg, volume.clearing_m);
    reserve({leg, road.direction, volume.half_length_m, volume.half_length_m});
  }
}

std::vector<std::vector<Vec3>> PropPlacer::lines_along(RoadsidePosition from, Fixed to_m) const {
  constexpr Fixed max_spacing_m = 3_fx, min_spacing_m = 1_fx, tolerance_m = 0.25_fx;
  const RouteRange range = survey_.clipped(from.at_m, to_m);
  const int spans = (range.length_m() / max_spacing_m).ceil();
  std::vector<std::vector<Vec3>> lines(1);
  for (int index = 0; spans > 0 && index <= spans; ++index) {
    RoadsidePosition position = from;
    position.at_m = range.from_m + mul_div(range.length_m(), Fixed(index), Fixed(spans));
    const Vec2 point = survey_.point_at(position);
    const TerrainSample ground = terrain_.at(point);
    if (survey_.must_stay_clear(position) || ground.shore.from_m < 1_fx ||
        ground.road.from_edge_m < from.from_edge_m - tolerance_m) {
      lines.emplace_back();
      continue;
    }
    if (!lines.back().empty()) {
      const Vec2 last = flat(lines.back().back());
      if (distance(last, point) < min_spacing_m) continue;
      if (!is_free(Footprint::between(last, point, 0.15_fx))) lines.emplace_back();
    }
    lines.back().push_back(at_height(point, ground.height_m));
  }
  std::erase_if(lines, [](const auto& line) { return line.size() < 2; });
  return lines;
}

void PropPlacer::add_walls(const std::vector<Vec3>& feet, int side, const BarrierProfile& profile) {
  // A car's box would otherwise clear a low wall on a small bump.
  constexpr Fixed extra_height_m = 0.25_fx;
  // The wall is the barrier's face towards the road.
  const auto face = [&](std::size_t index) {
    const Vec3 chord = feet[std::min(index + 1, feet.size() - 1)] - feet[index - (index > 0)];
    return flat(feet[index]) - right_of(unit(flat(chord))) * profile.half_thickness_m * side;
  };
  for (std::size_t index = 1; index < feet.size(); ++index) {
    const Vec2 a = face(index - 1), b = face(index);
    if (a == b) continue;
    const auto [low_m, high_m] = std::minmax(feet[index - 1].y, feet[index].y);
    roadside_.walls.push_back({.a = a,
                               .b = b,
                               .normal = right_of(unit(b - a)) * -side,
                               .bottom_m = low_m - 1_fx,
                               .top_m = high_m + profile.height_m + extra_height_m,
                               .two_sided = true,
                               .kind = *profile.wall});
  }
}

void PropPlacer::add_barrier(Barrier::Kind kind, std::vector<Vec3> feet, int side) {
  const BarrierProfile profile = profile_of(kind);
  if (profile.wall) add_walls(feet, side, profile);
  for (std::size_t index = 1; index < feet.size(); ++index) {
    const Vec3 a = feet[index - 1], b = feet[index];
    const Footprint span = Footprint::between(flat(a), flat(b), profile.half_thickness_m);
    reserve(span);
    clear_plants(flat(b), profile.half_thickness_m + 0.3_fx);
    if (kind != Barrier::Kind::hedge) continue;
    roadside_.obstacles.push_back({content::Obstacle::Shape::box, content::Obstacle::Kind::soft,
                                   on_ground(span.middle) - world_up * 0.3_fx,
                                   profile.height_m + 0.3_fx, span.half_length_m, span.half_width_m,
                                   span.direction});
  }
  roadside_.barriers.push_back({kind, std::move(feet)});
}

void PropPlacer::place_barrier(Barrier::Kind kind, RoadsidePosition from, Fixed to_m) {
  if (kind == Barrier::Kind::wire) {
    place_wires(from, to_m);
    return;
  }
  for (auto& feet : lines_along(from, to_m)) add_barrier(kind, std::move(feet), from.side);
}

void PropPlacer::place_wires(RoadsidePosition from, Fixed to_m) {
  constexpr Fixed pole_spacing_m = 32_fx;
  roadside_.barriers.push_back({Barrier::Kind::wire});
  for (RoadsidePosition position = from; position.at_m <= to_m; position.at_m += pole_spacing_m) {
    if (place(RoadsideProp::Kind::pole, position)) {
      roadside_.barriers.back().feet.push_back(roadside_.props.back().foot);
    } else {
      roadside_.barriers.push_back({Barrier::Kind::wire});
    }
  }
}

bool PropPlacer::is_free(const Footprint& footprint) const {
  return std::ranges::none_of(cells_under(footprint), [&](const auto& cell) {
    const auto found = taken_.find(cell);
    return found != taken_.end() && std::ranges::any_of(found->second, [&](const Footprint& other) {
             return footprint.overlaps(other);
           });
  });
}

void PropPlacer::reserve(const Footprint& footprint) {
  for (const auto& cell : cells_under(footprint)) taken_[cell].push_back(footprint);
}

void PropPlacer::clear_plants(Vec2 middle, Fixed radius_m) {
  roadside_.clearings.push_back({middle, radius_m});
}

RoadsideProps PropPlacer::finish() && {
  std::vector<Rect> bounds;
  bounds.reserve(roadside_.clearings.size());
  for (const RoadsideProps::Clearing& clearing : roadside_.clearings)
    bounds.push_back(Rect::around(clearing.middle, clearing.radius_m));
  roadside_.clearing_index = CellIndex(bounds, 3);
  return std::move(roadside_);
}

}  // namespace hairpin::procgen
