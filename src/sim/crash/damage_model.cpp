#include "sim/crash/damage_model.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace hairpin {
namespace {

constexpr Fixed hardest_blow_m_per_s = 25_fx;
constexpr Fixed harmless_strength = 0.1_fx;
constexpr Fixed cell_wear_per_strength = 0.2_fx;
/// One crash lasts several steps. Within this many of a blow, only a harder one counts.
constexpr int same_crash_steps = 10;
/// The springs take a landing up to this speed, which is more than any stage's jump gives.
constexpr Fixed sprung_landing_m_per_s = 19_fx;

/// A panel's damage is the mean of some cells times its sensitivity.
struct Exposure {
  unsigned cells;  ///< One octal digit a row, from the nose; within it, 4 is left and 1 right.
  Fixed sensitivity;
};

constexpr auto exposures = std::to_array<Exposure>({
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
static_assert(exposures.size() == panel_count);

Hit::Triple quantised(Vec3 value, Fixed units) {
  const auto one = [units](Fixed part) {
    return static_cast<std::int8_t>(limit(part * units, 127_fx).round());
  };
  return {one(value.x), one(value.y), one(value.z)};
}

void log_hit(HitLog& log, const Hit& hit) {
  if (log.full()) {
    Hit* weakest = std::ranges::min_element(log, {}, &Hit::strength);
    if (weakest->strength >= hit.strength) return;
    log.erase(weakest);
  }
  log.push_back(hit);
}

/// `point` and `normal` are in the car's own space. A harder blow reaches further.
void wear_cells(DamageCells& cells, Vec3 half_size_m, Vec3 point, Vec3 normal, Fixed strength,
                bool round) {
  const Vec2 place{point.x / half_size_m.x, point.z / half_size_m.z};
  const Fixed reach = lerp(0.55_fx, round ? 0.8_fx : 0.95_fx, strength) + abs(normal.y) / 3;
  for (int cell = 0; cell < 9; ++cell) {
    const Vec2 middle = Vec2{Fixed(cell % 3 - 1), Fixed(cell / 3 - 1)} * 0.67_fx;
    if (distance(middle, place) < reach) cells[cell] += cell_wear_per_strength * strength;
    cells[cell] = std::min(cells[cell], 100_fx);
  }
}

Fixed wear_of(const Exposure& exposure, const DamageCells& cells) {
  Fixed sum;
  for (int cell = 0; cell < 9; ++cell) {
    if (((exposure.cells >> (8 - cell)) & 1U) != 0) sum += cells[cell];
  }
  return sum * exposure.sensitivity / std::popcount(exposure.cells);
}

void wear_panels(const CarStep& step) {
  Damage& damage = step.car.damage;
  for (std::size_t index = 0; index < panel_count; ++index) {
    const auto panel = static_cast<Panel>(index);
    const Glazing before = damage.glazing(panel);
    const Fixed carried = step.entry.damage.of(panel);
    damage.panels[index] =
        std::min(carried + wear_of(exposures[index], step.car.crash.cells), 1_fx);
    if (panel < Panel::windscreen || damage.glazing(panel) == before) continue;
    const bool broken = damage.glazing(panel) == Glazing::broken;
    step.report(broken ? Event::Kind::glass_breaks : Event::Kind::glass_cracks).index =
        static_cast<int>(index);
  }
}

}  // namespace

void take_blow(const CarStep& step, const Blow& blow) {
  CrashState& crash = step.car.crash;
  const Fixed strength = ramp(0_fx, hardest_blow_m_per_s, blow.speed_m_per_s);
  const bool same_crash = step.state.step - crash.last_hit_step < same_crash_steps;
  if (strength <=
      (same_crash ? std::max(crash.last_hit_strength, harmless_strength) : harmless_strength))
    return;
  crash.last_hit_step = step.state.step;
  crash.last_hit_strength = strength;
  ++crash.hits;

  const Body& body = step.car.body;
  Event& event = step.report(blow.kind);
  event.strength = strength;
  event.position = blow.point;
  event.velocity = body.velocity;
  if (!step.race.damage) return;

  const Axes axes = body.orientation.axes();
  const Vec3 point = axes.to_own(blow.point - body.position);
  const Vec3 normal = axes.to_own(blow.normal);
  const Fixed radius = std::min(blow.radius_m.value_or(0_fx), 10_fx) * Hit::radius_units_per_m;
  log_hit(step.car.damage.hits, {.strength = static_cast<std::uint8_t>((strength * 255).round()),
                                 .shape = blow.radius_m ? Hit::Shape::round : Hit::Shape::flat,
                                 .radius = static_cast<std::uint8_t>(radius.round()),
                                 .normal = quantised(normal, 127_fx),
                                 .up = quantised(axes.to_own(world_up), 127_fx),
                                 .point = quantised(point, Hit::point_units_per_m)});
  // What is carried to the next stage is settled at the finish.
  if (step.car.progress.finished) return;
  wear_cells(crash.cells, step.entry.spec.half_size_m, point, normal, strength,
             blow.radius_m.has_value());
  wear_panels(step);
}

void take_landing(const CarStep& step, Vec3 point, Fixed speed_m_per_s) {
  take_blow(step, {point, world_up, speed_m_per_s - sprung_landing_m_per_s, {}, Event::Kind::roll});
}

}  // namespace hairpin
