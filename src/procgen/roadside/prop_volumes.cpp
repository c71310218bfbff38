#include "procgen/roadside/prop_volumes.h"

#include <algorithm>
#include <array>

namespace hairpin::procgen {

PropVolume volume_of(RoadsideProp::Kind kind) {
  using Kind = RoadsideProp::Kind;
  constexpr auto fixed = content::Obstacle::Kind::fixed;
  constexpr auto movable = content::Obstacle::Kind::movable;
  switch (kind) {
    case Kind::start_gantry:
    case Kind::finish_gantry: return {fixed, 0.3_fx, 0_fx, 5.5_fx, 3_fx};
    case Kind::split_board:
    case Kind::left_chevron:
    case Kind::right_chevron:
    case Kind::warning_board: return {movable, 0.4_fx, 0_fx, 1.8_fx, 1.6_fx};
    case Kind::arrow_board: return {movable, 0.2_fx, 1.5_fx, 2.6_fx, 3.5_fx, 1.5_fx};
    case Kind::signpost: return {movable, 0.15_fx, 0_fx, 2.8_fx, 1.6_fx};
    case Kind::marker:
    case Kind::drop_marker: return {movable, 0.1_fx, 0_fx, 1.2_fx, 0.2_fx};
    case Kind::cone: return {movable, 0.2_fx, 0_fx, 0.75_fx, 0.3_fx};
    case Kind::bale: return {movable, 0.6_fx, 0_fx, 1.2_fx, 0.8_fx, 0.5_fx};
    case Kind::banner: return {movable, 0.9_fx, 0_fx, 1.1_fx, 2_fx};
    case Kind::spectator:
    case Kind::marshal: return {std::nullopt, 0.3_fx, 0_fx, 1.8_fx, 1.4_fx, 0.35_fx};
    case Kind::pole: return {fixed, 0.14_fx, 0_fx, 8_fx, 1_fx};
    case Kind::lamp_post: return {fixed, 0.1_fx, 0_fx, 5.6_fx, 1_fx};
    case Kind::kilometre_stone: return {fixed, 0.14_fx, 0.26_fx, 0.8_fx, 1.2_fx, 0.4_fx};
    case Kind::log_pile: return {fixed, 2_fx, 2.5_fx, 2_fx, 4_fx};
    case Kind::house: return {fixed, 3.5_fx, 4.8_fx, 8_fx, 7_fx, 2.8_fx};
    case Kind::barn: return {fixed, 3_fx, 4.2_fx, 6_fx, 6.5_fx, 2.4_fx};
    case Kind::van: return {fixed, 2.4_fx, 0.95_fx, 2.1_fx, 3.2_fx, 0.4_fx};
    case Kind::tractor: return {fixed, 1.8_fx, 1_fx, 2.5_fx, 2.8_fx, 0.4_fx};
    case Kind::boulder: return {fixed, 0.9_fx, 0_fx, 1.5_fx, 2_fx};
    case Kind::post: return {fixed, 0.2_fx, 0_fx, 1.9_fx, 1.5_fx};
    case Kind::old_tree: return {fixed, 0.55_fx, 0_fx, 6_fx, 2.5_fx};
    case Kind::gate_post: return {fixed, 0.32_fx, 0.32_fx, 2.1_fx, 2_fx};
    case Kind::bridge_pillar: return {fixed, 0.36_fx, 0.36_fx, 1.6_fx, 2_fx};
    case Kind::bale_wall: return {fixed, 0.6_fx, 1.2_fx, 1.7_fx, 2_fx, 1.2_fx};
    case Kind::tyre_stack: return {fixed, 0.5_fx, 0_fx, 1.1_fx, 0.8_fx, 0.6_fx};
    case Kind::concrete_block: return {fixed, 1_fx, 0.3_fx, 0.85_fx, 1.2_fx, 0.5_fx};
  }
  return {};
}

PropVolume volume_of(const RoadsideProp& prop) {
  PropVolume volume = volume_of(prop.kind);
  volume.half_length_m *= prop.scale * prop.stretch.z;
  volume.half_width_m *= prop.scale * prop.stretch.x;
  volume.height_m *= prop.scale * prop.stretch.y;
  volume.clearing_m *= std::max(prop.stretch.x, prop.stretch.z);
  return volume;
}

BarrierProfile profile_of(Barrier::Kind kind) {
  using Kind = Barrier::Kind;
  namespace walls = content::wall_kinds;
  switch (kind) {
    case Kind::stone: return {walls::stone, 1_fx, 0.22_fx};
    case Kind::garden_wall: return {walls::stone, 1.45_fx, 0.16_fx};
    case Kind::rail: return {walls::guard_rail, 0.8_fx, 0.1_fx};
    case Kind::fence: return {walls::timber, 1.15_fx, 0.05_fx};
    case Kind::picket: return {walls::timber, 1.1_fx, 0.03_fx};
    case Kind::gate: return {walls::timber, 1.35_fx, 0.04_fx};
    case Kind::hoarding: return {walls::tyres, 0.95_fx, 0_fx};
    // Tape guards a crowd, so a car that reaches it is out of bounds and is recovered.
    case Kind::tape: return {walls::out_of_bounds, 1_fx, 0_fx};
    case Kind::hedge: return {std::nullopt, 1.5_fx, 0.6_fx};
    case Kind::wire: break;
  }
  return {};
}

Footprint Footprint::of(const RoadsideProp& prop) {
  const PropVolume volume = volume_of(prop);
  return {flat(prop.foot), direction_of(prop.heading), volume.half_length_m,
          volume.is_round() ? volume.half_length_m : volume.half_width_m};
}

Footprint Footprint::between(Vec2 a, Vec2 b, Fixed half_width_m) {
  return {lerp(a, b, 0.5_fx), unit(b - a), distance(a, b) / 2, half_width_m};
}

bool Footprint::overlaps(const Footprint& other) const {
  constexpr Fixed tolerance_m = 0.12_fx;
  if (!bounds().overlaps(other.bounds())) return false;
  const auto extent_m = [](const Footprint& box, Vec2 axis) {
    return abs(dot(box.direction, axis)) * box.half_length_m +
           abs(cross(box.direction, axis)) * box.half_width_m;
  };
  const std::array axes{direction, right_of(direction), other.direction, right_of(other.direction)};
  return std::ranges::all_of(axes, [&](Vec2 axis) {
    return abs(dot(other.middle - middle, axis)) + tolerance_m <
           extent_m(*this, axis) + extent_m(other, axis);
  });
}

std::vector<Vec2> outline_of(const RoadsideProp& prop) {
  constexpr Fixed small_m = 0.45_fx;
  const Footprint base = Footprint::of(prop);
  const Vec2 ahead = base.direction * base.half_length_m;
  const Vec2 right = right_of(base.direction) * base.half_width_m;
  std::vector<Vec2> points{base.middle + ahead, base.middle - ahead, base.middle + right,
                           base.middle - right};
  const bool round = volume_of(prop.kind).is_round();
  if (round && base.half_length_m < small_m) return points;
  for (const Vec2 corner : {ahead + right, ahead - right, -ahead + right, -ahead - right})
    points.push_back(base.middle + corner * (round ? 0.7071_fx : 1_fx));
  return points;
}

}  // namespace hairpin::procgen
