#include "sources/generated/life/roadside.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace hairpin {
namespace {

/// The volume of each kind of fixture. One with no width is round.
struct Bulk {
  std::optional<Obstacle::Kind> obstacle;
  Fixed half_length_m, half_width_m, height_m;
  Fixed clearing_m;
};

Bulk bulk_of(Fixture::Kind kind) {
  using Kind = Fixture::Kind;
  constexpr auto fixed = Obstacle::Kind::fixed;
  constexpr auto movable = Obstacle::Kind::movable;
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

Vec2 Roadside::point_at(Spot spot) const {
  const RouteSample road = route_.sample(spot.at_m);
  const Vec3 chord =
      route_.sample(spot.at_m + 3_fx).position - route_.sample(spot.at_m - 3_fx).position;
  return flat(road.position) +
         right_of(unit(flat(chord))) * (road.width_m / 2 + spot.from_edge_m) * spot.side;
}

std::optional<Vec3> Roadside::ground_at(Spot spot, Fixed radius_m) const {
  constexpr Fixed tolerance_m = 0.4_fx;
  if (!route_.loop && route_.wrapped(spot.at_m) != spot.at_m) return std::nullopt;
  const Vec2 point = point_at(spot);
  const LandSample ground = land_.at(point);
  const bool by_deck = land_.road().posts()[route_.index_at(spot.at_m)].deck;
  if (by_deck || ground.road.from_edge_m < spot.from_edge_m - tolerance_m ||
      ground.shore.from_m < radius_m + 1_fx)
    return std::nullopt;
  return at_height(point, ground.height_m);
}

bool Roadside::put(Fixture::Kind kind, Spot spot, Angle turn, int variant) {
  constexpr Fixed most_sunk_m = 1.1_fx;
  const Bulk bulk = bulk_of(kind);
  const Fixed radius_m = length(Vec2{bulk.half_length_m, bulk.half_width_m});
  auto foot = ground_at(spot, radius_m);
  if (!foot) return false;
  const auto in_the_way = [&](const Life::Clearing& other) {
    return Rect::around(other.middle, (other.radius_m + radius_m) * 0.9_fx).contains(flat(*foot));
  };
  const Fixed sunk_m = length(land_.gradient(flat(*foot), foot->y)) * radius_m;
  if (sunk_m > std::min(most_sunk_m, radius_m * 0.6_fx) || std::ranges::any_of(taken_, in_the_way))
    return false;
  // The ground's triangles cut the corners of a bank.
  foot->y -= sunk_m / 2 + 0.1_fx + land_.cut_crest_m() / 2;

  const Angle heading = heading_of(-route_.sample(spot.at_m).direction) - turn * Fixed(spot.side);
  Fixture& fixture = life_.fixtures.emplace_back(
      Fixture{.kind = kind, .foot = *foot, .heading = heading, .variant = variant});
  if (bulk.obstacle == Obstacle::Kind::movable) fixture.movable = life_.obstacles.size();
  if (bulk.obstacle) {
    life_.obstacles.push_back(
        {bulk.half_width_m > 0_fx ? Obstacle::Shape::box : Obstacle::Shape::cylinder,
         *bulk.obstacle, *foot, bulk.height_m, bulk.half_length_m, bulk.half_width_m,
         direction_of(heading)});
  }
  taken_.push_back({flat(*foot), radius_m});
  life_.clearings.push_back({flat(*foot), bulk.clearing_m});
  return true;
}

void Roadside::put_gantry(Fixture::Kind kind, Fixed at_m) {
  constexpr Fixed from_edge_m = 1.7_fx;
  const Bulk bulk = bulk_of(kind);
  const RouteSample road = route_.sample(at_m);
  const std::array legs{point_at({at_m, -1, from_edge_m}), point_at({at_m, 1, from_edge_m})};
  if (std::ranges::any_of(legs,
                          [&](Vec2 leg) { return land_.road().from(leg).from_edge_m < 1_fx; }))
    return;
  life_.fixtures.push_back(
      {kind, road.position, heading_of(-road.direction), road.width_m + from_edge_m * 2});
  for (const Vec2 leg : legs) {
    life_.obstacles.push_back(
        {.foot = at_height(leg, land_.at(leg).height_m - 0.1_fx - land_.cut_crest_m()),
         .height_m = bulk.height_m,
         .half_length_m = bulk.half_length_m});
    life_.clearings.push_back({leg, bulk.clearing_m});
    taken_.push_back({leg, bulk.half_length_m});
  }
}

std::vector<std::vector<Vec3>> Roadside::lines_along(Spot from, Fixed to_m, Fixed spacing_m) const {
  std::vector<std::vector<Vec3>> lines(1);
  for (Spot spot = from; spot.at_m <= to_m; spot.at_m += spacing_m) {
    const auto foot = ground_at(spot, 0_fx);
    if (!foot) {
      lines.emplace_back();
    } else if (lines.back().empty() || distance(lines.back().back(), *foot) > 1_fx) {
      lines.back().push_back(*foot);
    }
  }
  std::erase_if(lines, [](const auto& line) { return line.size() < 3; });
  return lines;
}

void Roadside::add_walls(const std::vector<Vec3>& feet, int side, const WallKind& kind,
                         Fixed height_m) {
  for (std::size_t index = 1; index < feet.size(); ++index) {
    const Vec3 a = feet[index - 1];
    const Vec3 b = feet[index];
    life_.walls.push_back({.a = flat(a),
                           .b = flat(b),
                           .normal = right_of(unit(flat(b - a))) * -side,
                           .bottom_m = std::min(a.y, b.y) - 0.5_fx,
                           .top_m = std::max(a.y, b.y) + height_m,
                           .two_sided = true,
                           .kind = kind});
  }
}

void Roadside::add_barrier(Barrier::Kind kind, std::vector<Vec3> feet, int side) {
  // Tape stands before a crowd, and a car that reaches it is taken away.
  constexpr std::array kinds{wall_kinds::stone, wall_kinds::guard_rail, wall_kinds::timber,
                             wall_kinds::out_of_bounds, wall_kinds::tyres};
  add_walls(feet, side, kinds[index_of(kind)], 1.2_fx);
  for (const Vec3 foot : feet) life_.clearings.push_back({flat(foot), 0.4_fx});
  life_.barriers.push_back({kind, std::move(feet)});
}

void Roadside::put_barrier(Barrier::Kind kind, Spot from, Fixed to_m) {
  if (kind != Barrier::Kind::wire) {
    for (auto& feet : lines_along(from, to_m, 3_fx)) add_barrier(kind, std::move(feet), from.side);
    return;
  }
  life_.barriers.push_back({kind});
  for (Spot spot = from; spot.at_m <= to_m; spot.at_m += 32_fx) {
    if (put(Fixture::Kind::pole, spot)) {
      life_.barriers.back().feet.push_back(life_.fixtures.back().foot);
    } else {
      life_.barriers.push_back({kind});
    }
  }
}

void Roadside::put_parapets(Barrier::Kind kind, const Stretch& bridge) {
  constexpr Fixed flare_m = 8_fx;
  for (const int side : {-1, 1}) {
    std::vector<Vec3> feet;
    for (Fixed at_m = bridge.from_m - flare_m; at_m <= bridge.to_m + flare_m + 1_fx; at_m += 4_fx) {
      const Fixed flare = 1_fx - bridge.share_at(at_m, flare_m * 2);
      const Vec3 middle = route_.sample(at_m).position;
      feet.push_back(
          at_height(point_at({at_m, side, 0.7_fx + flare * 3}), middle.y - 0.05_fx - flare / 2));
      life_.clearings.push_back({flat(middle), 6_fx});
    }
    add_barrier(kind, std::move(feet), side);
  }
}

void Roadside::put_bank(Spot from, Fixed to_m) {
  for (const auto& feet : lines_along(from, to_m, 4_fx))
    add_walls(feet, from.side, wall_kinds::bank, 8_fx);
}

void Roadside::put_camera(Spot spot, Fixed height_m) {
  const auto foot = ground_at(spot, 0_fx);
  if (!foot) return;
  const Vec3 anchor = route_.sample(spot.at_m - 15_fx).position;
  life_.cameras.push_back({at_height(flat(*foot), std::max(foot->y, anchor.y) + height_m), anchor});
  for (const Fixed share : {0_fx, 0.25_fx, 0.5_fx})
    life_.clearings.push_back({flat(lerp(*foot, anchor, share)), 2_fx});
}

Life Roadside::finish() && {
  std::vector<Rect> bounds;
  bounds.reserve(life_.clearings.size());
  for (const Life::Clearing& clearing : life_.clearings)
    bounds.push_back(Rect::around(clearing.middle, clearing.radius_m));
  life_.clearing_index = CellIndex(bounds, 3);
  return std::move(life_);
}

}  // namespace hairpin
