#include "procgen/roadside/prop_placer.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace hairpin::procgen {
namespace {

/// The collision volume of a kind of prop. It is a cylinder if it has no width, and otherwise a
/// box.
struct PropVolume {
  std::optional<content::Obstacle::Kind> obstacle;
  Fixed half_length_m, half_width_m, height_m;
  Fixed clearing_m;
};

PropVolume volume_of(RoadsideProp::Kind kind) {
  using Kind = RoadsideProp::Kind;
  constexpr auto fixed = content::Obstacle::Kind::fixed;
  constexpr auto movable = content::Obstacle::Kind::movable;
  switch (kind) {
    case Kind::start_gantry:
    case Kind::finish_gantry: return {fixed, 0.3_fx, 0_fx, 5.5_fx, 3_fx};
    case Kind::split_board:
    case Kind::left_chevron:
    case Kind::right_chevron: return {movable, 0.4_fx, 0_fx, 1.8_fx, 1.6_fx};
    case Kind::marker: return {movable, 0.1_fx, 0_fx, 1.2_fx, 0.2_fx};
    case Kind::bale: return {movable, 0.6_fx, 0_fx, 1.2_fx, 0.8_fx};
    case Kind::pole: return {fixed, 0.14_fx, 0_fx, 8_fx, 1_fx};
    case Kind::log_pile: return {fixed, 2_fx, 2.6_fx, 1.9_fx, 4_fx};
    case Kind::house: return {fixed, 3.5_fx, 4.8_fx, 8_fx, 7_fx};
    case Kind::barn: return {fixed, 3_fx, 4.2_fx, 6_fx, 6.5_fx};
    case Kind::spectator: return {std::nullopt, 0.3_fx, 0_fx, 1.8_fx, 1.4_fx};
    case Kind::banner: return {movable, 0.9_fx, 0_fx, 1.1_fx, 2_fx};
  }
  return {};
}

}  // namespace

Vec2 PropPlacer::point_at(RoadsidePosition position) const {
  const content::RouteSample road = route_.sample(position.at_m);
  const Vec3 chord =
      route_.sample(position.at_m + 3_fx).position - route_.sample(position.at_m - 3_fx).position;
  return flat(road.position) +
         right_of(unit(flat(chord))) * (road.width_m / 2 + position.from_edge_m) * position.side;
}

std::optional<Vec3> PropPlacer::ground_at(RoadsidePosition position, Fixed radius_m) const {
  constexpr Fixed tolerance_m = 0.4_fx;
  if (!route_.loop && route_.wrapped(position.at_m) != position.at_m) return std::nullopt;
  const Vec2 point = point_at(position);
  const TerrainSample ground = terrain_.at(point);
  const bool by_deck = terrain_.road().sections()[route_.index_at(position.at_m)].deck;
  if (by_deck || ground.road.from_edge_m < position.from_edge_m - tolerance_m ||
      ground.shore.from_m < radius_m + 1_fx)
    return std::nullopt;
  return at_height(point, ground.height_m);
}

bool PropPlacer::place(RoadsideProp::Kind kind, RoadsidePosition position, Angle turn,
                       int variant) {
  constexpr Fixed max_sunk_m = 1.1_fx;
  const PropVolume volume = volume_of(kind);
  const Fixed radius_m = length(Vec2{volume.half_length_m, volume.half_width_m});
  auto foot = ground_at(position, radius_m);
  if (!foot) return false;
  const auto overlaps = [&](const RoadsideProps::Clearing& other) {
    return Rect::around(other.middle, (other.radius_m + radius_m) * 0.9_fx).contains(flat(*foot));
  };
  const Fixed sunk_m = length(terrain_.gradient(flat(*foot), foot->y)) * radius_m;
  if (sunk_m > std::min(max_sunk_m, radius_m * 0.6_fx) ||
      std::ranges::any_of(footprints_, overlaps))
    return false;
  // The mesh can lie below the true height on a bank, so the prop is sunk a little.
  foot->y -= sunk_m / 2 + 0.1_fx + terrain_.bank_mesh_error_m() / 2;

  const Angle heading =
      heading_of(-route_.sample(position.at_m).direction) - turn * Fixed(position.side);
  RoadsideProp& prop = roadside_.props.emplace_back(
      RoadsideProp{.kind = kind, .foot = *foot, .heading = heading, .variant = variant});
  if (volume.obstacle == content::Obstacle::Kind::movable)
    prop.movable = roadside_.obstacles.size();
  if (volume.obstacle) {
    roadside_.obstacles.push_back({volume.half_width_m > 0_fx ? content::Obstacle::Shape::box
                                                              : content::Obstacle::Shape::cylinder,
                                   *volume.obstacle, *foot, volume.height_m, volume.half_length_m,
                                   volume.half_width_m, direction_of(heading)});
  }
  footprints_.push_back({flat(*foot), radius_m});
  roadside_.clearings.push_back({flat(*foot), volume.clearing_m});
  return true;
}

void PropPlacer::place_gantry(RoadsideProp::Kind kind, Fixed at_m) {
  constexpr Fixed from_edge_m = 1.7_fx;
  const PropVolume volume = volume_of(kind);
  const content::RouteSample road = route_.sample(at_m);
  const std::array legs{point_at({at_m, -1, from_edge_m}), point_at({at_m, 1, from_edge_m})};
  if (std::ranges::any_of(legs,
                          [&](Vec2 leg) { return terrain_.road().query(leg).from_edge_m < 1_fx; }))
    return;
  roadside_.props.push_back(
      {kind, road.position, heading_of(-road.direction), road.width_m + from_edge_m * 2});
  for (const Vec2 leg : legs) {
    roadside_.obstacles.push_back(
        {.foot = at_height(leg, terrain_.at(leg).height_m - 0.1_fx - terrain_.bank_mesh_error_m()),
         .height_m = volume.height_m,
         .half_length_m = volume.half_length_m});
    roadside_.clearings.push_back({leg, volume.clearing_m});
    footprints_.push_back({leg, volume.half_length_m});
  }
}

std::vector<std::vector<Vec3>> PropPlacer::lines_along(RoadsidePosition from, Fixed to_m,
                                                       Fixed spacing_m) const {
  std::vector<std::vector<Vec3>> lines(1);
  for (RoadsidePosition position = from; position.at_m <= to_m; position.at_m += spacing_m) {
    const auto foot = ground_at(position, 0_fx);
    if (!foot) {
      lines.emplace_back();
    } else if (lines.back().empty() || distance(lines.back().back(), *foot) > 1_fx) {
      lines.back().push_back(*foot);
    }
  }
  std::erase_if(lines, [](const auto& line) { return line.size() < 3; });
  return lines;
}

void PropPlacer::add_walls(const std::vector<Vec3>& feet, int side, const content::WallKind& kind,
                           Fixed height_m) {
  for (std::size_t index = 1; index < feet.size(); ++index) {
    const Vec3 a = feet[index - 1];
    const Vec3 b = feet[index];
    roadside_.walls.push_back({.a = flat(a),
                               .b = flat(b),
                               .normal = right_of(unit(flat(b - a))) * -side,
                               .bottom_m = std::min(a.y, b.y) - 0.5_fx,
                               .top_m = std::max(a.y, b.y) + height_m,
                               .two_sided = true,
                               .kind = kind});
  }
}

void PropPlacer::add_barrier(Barrier::Kind kind, std::vector<Vec3> feet, int side) {
  // Tape guards a crowd, so a car that reaches it is out of bounds and is recovered.
  constexpr std::array kinds{content::wall_kinds::stone, content::wall_kinds::guard_rail,
                             content::wall_kinds::timber, content::wall_kinds::out_of_bounds,
                             content::wall_kinds::tyres};
  add_walls(feet, side, kinds[index_of(kind)], 1.2_fx);
  for (const Vec3 foot : feet) roadside_.clearings.push_back({flat(foot), 0.4_fx});
  roadside_.barriers.push_back({kind, std::move(feet)});
}

void PropPlacer::place_barrier(Barrier::Kind kind, RoadsidePosition from, Fixed to_m) {
  if (kind != Barrier::Kind::wire) {
    for (auto& feet : lines_along(from, to_m, 3_fx)) add_barrier(kind, std::move(feet), from.side);
    return;
  }
  roadside_.barriers.push_back({kind});
  for (RoadsidePosition position = from; position.at_m <= to_m; position.at_m += 32_fx) {
    if (place(RoadsideProp::Kind::pole, position)) {
      roadside_.barriers.back().feet.push_back(roadside_.props.back().foot);
    } else {
      roadside_.barriers.push_back({kind});
    }
  }
}

void PropPlacer::place_parapets(Barrier::Kind kind, const content::Stretch& bridge) {
  constexpr Fixed flare_m = 8_fx;
  for (const int side : {-1, 1}) {
    std::vector<Vec3> feet;
    for (Fixed at_m = bridge.from_m - flare_m; at_m <= bridge.to_m + flare_m + 1_fx; at_m += 4_fx) {
      const Fixed flare = 1_fx - bridge.blend_at(at_m, flare_m * 2);
      const Vec3 middle = route_.sample(at_m).position;
      feet.push_back(
          at_height(point_at({at_m, side, 0.7_fx + flare * 3}), middle.y - 0.05_fx - flare / 2));
      roadside_.clearings.push_back({flat(middle), 6_fx});
    }
    add_barrier(kind, std::move(feet), side);
  }
}

void PropPlacer::place_bank(RoadsidePosition from, Fixed to_m) {
  for (const auto& feet : lines_along(from, to_m, 4_fx))
    add_walls(feet, from.side, content::wall_kinds::bank, 8_fx);
}

void PropPlacer::place_camera(RoadsidePosition position, Fixed height_m) {
  const auto foot = ground_at(position, 0_fx);
  if (!foot) return;
  const Vec3 anchor = route_.sample(position.at_m - 15_fx).position;
  roadside_.cameras.push_back(
      {at_height(flat(*foot), std::max(foot->y, anchor.y) + height_m), anchor});
  for (const Fixed fraction : {0_fx, 0.25_fx, 0.5_fx})
    roadside_.clearings.push_back({flat(lerp(*foot, anchor, fraction)), 2_fx});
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
