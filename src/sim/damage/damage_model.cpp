#include "sim/damage/damage_model.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "sim/vehicle/handling_model.h"

namespace hairpin::sim {
namespace {

/// An impact this hard has a strength of 1, which is the loudest sound and the deepest dent.
constexpr Fixed max_impact_m_per_s = 25_fx;
constexpr Fixed harmless_m_per_s = 2.5_fx;
/// No crash counts as harder than this, so a sound classic car survives any one crash.
constexpr Fixed worst_crash_m_per_s = 32.5_fx;
/// Slower impacts are knocks. They cannot damage the mechanical parts beyond `max_knock_damage`,
/// however many there are, so they always leave the car drivable.
constexpr Fixed hard_impact_m_per_s = 15_fx;
constexpr Fixed max_knock_damage = 0.7_fx;
/// One crash lasts several steps. Within this time of an impact, only a harder one counts.
constexpr int same_crash_cs = 40;
/// Scraping off this much kinetic energy, in J/kg, is as bad as the worst crash.
constexpr int wrecking_scrape_j_per_kg = 3000;

/// How much of an impact reaches each cell of a 3 x 3 grid over the car, from 0 to 1. The rows run
/// from the nose, each from left to right.
using ZoneWeights = std::array<Fixed, 9>;

struct PartExposure {
  /// A mask with an octal digit for each row from the nose; 4 is left and 1 is right.
  unsigned zones;
  /// The damage that the worst crash does, if all of it reaches all of those zones.
  Fixed sensitivity;
};

constexpr auto part_exposures = std::to_array<PartExposure>({
    {0220, 0.6_fx},                                                   // gearbox
    {0200, 0.65_fx},                                                  // turbo
    {0022, 0.6_fx},                                                   // differential
    {0777, 0.85_fx},                                                  // bodywork
    {0500, 0.6_fx},                                                   // steering
    {0720, 0.7_fx},                                                   // electrics
    {0026, 0.9_fx},                                                   // exhaust
    {0220, 0.5_fx},                                                   // drive shaft
    {0500, 0.45_fx},                                                  // front brakes
    {0005, 0.45_fx},                                                  // rear brakes
    {0440, 0.7_fx},  {0110, 0.7_fx}, {0044, 0.7_fx}, {0011, 0.7_fx},  // suspension
    {0400, 0.5_fx},  {0100, 0.5_fx}, {0004, 0.5_fx}, {0001, 0.5_fx},  // axles
    {0700, 0.8_fx},                                                   // bonnet
    {0007, 1.2_fx},                                                   // rear bumper
    {0002, 0.7_fx},                                                   // tailgate
    {0027, 0.9_fx},                                                   // spoiler
    {0220, 0.7_fx},                                                   // windscreen
    {0022, 0.9_fx},                                                   // rear window
    {0040, 1_fx},    {0010, 1_fx},                                    // side windows
    {0400, 1.8_fx},  {0100, 1.8_fx},                                  // headlamps
    {0004, 1.8_fx},  {0001, 1.8_fx},                                  // tail lamps
});
static_assert(part_exposures.size() == content::car_part_count);

/// The force of one impact or scrape, where 1 is the worst crash.
struct Severity {
  Fixed mechanical;  ///< It grows with the energy, so ordinary knocks do little.
  Fixed cosmetic;    ///< It grows with the speed, so ordinary knocks show.
  Fixed max_mechanical_damage = max_knock_damage;
};

/// Returns what an impact adds to a crash whose hardest impact so far was `before_m_per_s`.
Severity impact_severity(Fixed m_per_s, Fixed before_m_per_s) {
  const Fixed now = ramp(harmless_m_per_s, worst_crash_m_per_s, m_per_s);
  const Fixed before = ramp(harmless_m_per_s, worst_crash_m_per_s, before_m_per_s);
  return {square(now) - square(before), now - before,
          m_per_s < hard_impact_m_per_s ? max_knock_damage : 1_fx};
}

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

/// `point` is in the car's local space. A stronger impact reaches further into the car.
ZoneWeights zone_weights(Vec3 half_size_m, Vec3 point, Fixed strength) {
  constexpr Fixed full_reach = 0.5_fx;
  const Vec2 place{limit(point.x / half_size_m.x, 1_fx), limit(point.z / half_size_m.z, 1_fx)};
  const Fixed reach = lerp(1.1_fx, 2_fx, strength);
  ZoneWeights weights;
  for (int zone = 0; zone < 9; ++zone) {
    const Vec2 centre = Vec2{Fixed(zone % 3 - 1), Fixed(zone / 3 - 1)} * 0.67_fx;
    weights[zone] = 1_fx - ramp(full_reach, reach, distance(centre, place));
  }
  return weights;
}

Fixed exposure_to(const PartExposure& exposure, const ZoneWeights& weights) {
  Fixed sum;
  for (int zone = 0; zone < 9; ++zone) {
    if (((exposure.zones >> (8 - zone)) & 1U) != 0) sum += weights[zone];
  }
  return sum * exposure.sensitivity / std::popcount(exposure.zones);
}

void damage_parts(const CarStep& step, const ZoneWeights& weights, const Severity& severity) {
  content::Damage& damage = step.car.damage;
  for (std::size_t index = 0; index < content::car_part_count; ++index) {
    const auto part = static_cast<content::CarPart>(index);
    const Fixed exposure = exposure_to(part_exposures[index], weights);
    Fixed& amount = damage.parts[index];
    if (part < content::CarPart::bonnet) {
      amount = std::max(amount, std::min(amount + exposure * severity.mechanical *
                                                      handling_model(step.car).fragility(),
                                         severity.max_mechanical_damage));
      continue;
    }
    const content::GlassState before = damage.glass_state(part);
    amount = std::min(amount + exposure * severity.cosmetic, 1_fx);
    if (part < content::CarPart::windscreen || damage.glass_state(part) == before) continue;
    const bool broken = damage.glass_state(part) == content::GlassState::broken;
    step.report(broken ? content::Event::Kind::glass_breaks : content::Event::Kind::glass_cracks)
        .index = static_cast<int>(index);
  }
}

/// A part that was already destroyed when the stage began does not end it.
void retire_if_wrecked(const CarStep& step) {
  using content::CarPart;
  using content::Retirement;
  constexpr auto vital_parts = std::to_array<std::pair<CarPart, Retirement>>({
      {CarPart::electrics, Retirement::engine},
      {CarPart::gearbox, Retirement::gearbox},
      {CarPart::suspension_front_left, Retirement::suspension},
      {CarPart::suspension_front_right, Retirement::suspension},
      {CarPart::suspension_rear_left, Retirement::suspension},
      {CarPart::suspension_rear_right, Retirement::suspension},
      {CarPart::bodywork, Retirement::crash},
  });
  const auto destroyed = std::ranges::find_if(vital_parts, [&](const auto& vital) {
    return step.car.damage.of(vital.first) >= 1_fx && step.entry.damage.of(vital.first) < 1_fx;
  });
  if (destroyed != vital_parts.end()) retire(step, destroyed->second);
}

}  // namespace

void apply_impact_damage(const CarStep& step, const Impact& impact) {
  ImpactHistory& history = step.car.impacts;
  const bool same_crash =
      step.state.step - history.last_step < step.time_step().steps_in(same_crash_cs);
  const Fixed before_m_per_s = same_crash ? history.last_m_per_s : 0_fx;
  if (impact.speed_m_per_s <= std::max(before_m_per_s, harmless_m_per_s)) return;
  history = {history.count + 1, step.state.step, impact.speed_m_per_s};

  const Body& body = step.car.body;
  const Fixed strength = ramp(0_fx, max_impact_m_per_s, impact.speed_m_per_s);
  content::Event& event = step.report(impact.kind);
  event.strength = strength;
  event.position = impact.point;
  event.velocity = body.velocity;
  if (!step.race.damage) return;

  const Axes axes = body.orientation.axes();
  const Vec3 point = axes.to_local(impact.point - body.position);
  const Fixed radius =
      std::min(impact.radius_m.value_or(0_fx), 10_fx) * content::Hit::radius_units_per_m;
  log_hit(step.car.damage.hits,
          {.strength = static_cast<std::uint8_t>((strength * 255).round()),
           .shape = impact.radius_m ? content::Hit::Shape::round : content::Hit::Shape::flat,
           .radius = static_cast<std::uint8_t>(radius.round()),
           .normal = quantised(axes.to_local(impact.normal), 127_fx),
           .up = quantised(axes.to_local(world_up), 127_fx),
           .point = quantised(point, content::Hit::point_units_per_m)});
  // Impacts after the end of the run dent the car, but add no damage to carry to the next stage.
  if (!step.car.progress.is_running()) return;
  damage_parts(step, zone_weights(step.entry.spec.half_size_m, point, strength),
               impact_severity(impact.speed_m_per_s, before_m_per_s));
  if (step.race.terminal_damage && impact.speed_m_per_s >= hard_impact_m_per_s)
    retire_if_wrecked(step);
}

void apply_scrape_damage(const CarStep& step, Vec3 point, Fixed lost_m_per_s) {
  if (!step.race.damage || !step.car.progress.is_running()) return;
  const Body& body = step.car.body;
  const Fixed wear = lost_m_per_s * length(body.velocity) / wrecking_scrape_j_per_kg;
  const Vec3 local = body.orientation.axes().to_local(point - body.position);
  damage_parts(step, zone_weights(step.entry.spec.half_size_m, local, 0.5_fx), {wear, wear});
}

}  // namespace hairpin::sim
