#include "sim/damage/damage_model.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "sim/car_step.h"

namespace hairpin::sim {
namespace {

constexpr Fixed max_impact_m_per_s = 25_fx;
constexpr Fixed min_damaging_strength = 0.1_fx;
constexpr Fixed zone_damage_per_strength = 0.2_fx;
/// One crash lasts several steps. Within this many steps of an impact, only a harder one counts.
constexpr int same_crash_steps = 10;

/// A part's damage is the mean of its zones times its sensitivity.
struct PartExposure {
  unsigned
      zones;  ///< A mask with an octal digit for each row from the nose; 4 is left and 1 is right.
  Fixed sensitivity;
};

constexpr auto part_exposures = std::to_array<PartExposure>({
    {0220, 1.2_fx},                                                  // gearbox
    {0200, 2_fx},                                                    // turbo
    {0022, 1.4_fx},                                                  // differential
    {0777, 3_fx},                                                    // bodywork
    {0500, 0.5_fx},                                                  // steering
    {0720, 1.6_fx},                                                  // electrics
    {0026, 2.5_fx},                                                  // exhaust
    {0220, 2_fx},                                                    // drive shaft
    {0500, 1_fx},                                                    // front brakes
    {0005, 1_fx},                                                    // rear brakes
    {0440, 1.5_fx}, {0110, 1.5_fx}, {0044, 1.5_fx}, {0011, 1.5_fx},  // suspension
    {0400, 0.4_fx}, {0100, 0.4_fx}, {0004, 0.4_fx}, {0001, 0.4_fx},  // axles
    {0700, 2.3_fx},                                                  // bonnet
    {0007, 4.2_fx},                                                  // rear bumper
    {0002, 2.1_fx},                                                  // tailgate
    {0027, 3.4_fx},                                                  // spoiler
    {0220, 3.2_fx},                                                  // windscreen
    {0022, 4_fx},                                                    // rear window
    {0040, 4_fx},   {0010, 4_fx},                                    // side windows
    {0400, 6_fx},   {0100, 6_fx},                                    // headlamps
    {0004, 6_fx},   {0001, 6_fx},                                    // tail lamps
});
static_assert(part_exposures.size() == content::car_part_count);

content::Hit::PackedVector quantised(Vec3 value, Fixed units) {
  const auto one = [units](Fixed part) {
    return static_cast<std::int8_t>(limit(part * units, 127_fx).round());
  };
  return {one(value.x), one(value.y), one(value.z)};
}

void log_hit(content::HitLog& log, const content::Hit& hit) {
  if (log.full()) {
    content::Hit* weakest = std::ranges::min_element(log, {}, &content::Hit::strength);
    if (weakest->strength >= hit.strength) return;
    log.erase(weakest);
  }
  log.push_back(hit);
}

/// `point` and `normal` are in the car's local space. A harder impact has a larger radius.
void damage_zones(DamageZones& zones, Vec3 half_size_m, Vec3 point, Vec3 normal, Fixed strength,
                  bool round) {
  const Vec2 place{point.x / half_size_m.x, point.z / half_size_m.z};
  const Fixed radius = lerp(0.55_fx, round ? 0.8_fx : 0.95_fx, strength) + abs(normal.y) / 3;
  for (int zone = 0; zone < 9; ++zone) {
    const Vec2 centre = Vec2{Fixed(zone % 3 - 1), Fixed(zone / 3 - 1)} * 0.67_fx;
    if (distance(centre, place) < radius) zones[zone] += zone_damage_per_strength * strength;
    zones[zone] = std::min(zones[zone], 100_fx);
  }
}

Fixed part_damage(const PartExposure& exposure, const DamageZones& zones) {
  Fixed sum;
  for (int zone = 0; zone < 9; ++zone) {
    if (((exposure.zones >> (8 - zone)) & 1U) != 0) sum += zones[zone];
  }
  return sum * exposure.sensitivity / std::popcount(exposure.zones);
}

void damage_parts(const CarStep& step) {
  content::Damage& damage = step.car.damage;
  for (std::size_t index = 0; index < content::car_part_count; ++index) {
    const auto part = static_cast<content::CarPart>(index);
    const content::GlassState before = damage.glass_state(part);
    const Fixed carried = step.entry.damage.of(part);
    damage.parts[index] =
        std::min(carried + part_damage(part_exposures[index], step.car.impacts.zones), 1_fx);
    if (part < content::CarPart::windscreen || damage.glass_state(part) == before) continue;
    const bool broken = damage.glass_state(part) == content::GlassState::broken;
    step.report(broken ? content::Event::Kind::glass_breaks : content::Event::Kind::glass_cracks)
        .index = static_cast<int>(index);
  }
}

}  // namespace

void apply_impact_damage(const CarStep& step, const Impact& impact) {
  ImpactHistory& history = step.car.impacts;
  const Fixed strength = ramp(0_fx, max_impact_m_per_s, impact.speed_m_per_s);
  const bool same_crash = step.state.step - history.last_step < same_crash_steps;
  if (strength <=
      (same_crash ? std::max(history.last_strength, min_damaging_strength) : min_damaging_strength))
    return;
  history.last_step = step.state.step;
  history.last_strength = strength;
  ++history.count;

  const Body& body = step.car.body;
  content::Event& event = step.report(impact.kind);
  event.strength = strength;
  event.position = impact.point;
  event.velocity = body.velocity;
  if (!step.race.damage) return;

  const Axes axes = body.orientation.axes();
  const Vec3 point = axes.to_local(impact.point - body.position);
  const Vec3 normal = axes.to_local(impact.normal);
  const Fixed radius =
      std::min(impact.radius_m.value_or(0_fx), 10_fx) * content::Hit::radius_units_per_m;
  log_hit(step.car.damage.hits,
          {.strength = static_cast<std::uint8_t>((strength * 255).round()),
           .shape = impact.radius_m ? content::Hit::Shape::round : content::Hit::Shape::flat,
           .radius = static_cast<std::uint8_t>(radius.round()),
           .normal = quantised(normal, 127_fx),
           .up = quantised(axes.to_local(world_up), 127_fx),
           .point = quantised(point, content::Hit::point_units_per_m)});
  // Impacts after the finish dent the car, but add no damage to carry to the next stage.
  if (step.car.progress.finished) return;
  damage_zones(history.zones, step.entry.spec.half_size_m, point, normal, strength,
               impact.radius_m.has_value());
  damage_parts(step);
}

}  // namespace hairpin::sim
