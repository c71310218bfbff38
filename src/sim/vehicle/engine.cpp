#include "sim/vehicle/engine.h"

#include <algorithm>
#include <cstdlib>

namespace hairpin {
namespace {

constexpr Fixed free_revs_rise = 0.09_fx;
constexpr Fixed free_revs_fall = 0.04_fx;
constexpr int limiter_cycle_steps = 3;
/// The share of the engine's losses that brakes the car when the throttle is shut.
constexpr Fixed engine_braking_share = 0.6_fx;

/// Advances the misfire, and says whether the engine fires in this step.
bool sparks_fire(CarState& car) {
  constexpr Fixed harmless_damage = 0.5_fx;
  constexpr Fixed worst_badness = 0.8_fx;
  constexpr Fixed longest_cut_steps = 15_fx;
  constexpr Fixed shortest_run_steps = 50_fx;
  constexpr Fixed longest_run_steps = 300_fx;

  const Fixed damage = car.damage.of(Panel::electrics);
  if (damage <= harmless_damage) return true;
  Misfire& misfire = car.vehicle.misfire;
  if (--misfire.steps_left <= 0) {
    const Fixed badness = worst_badness * ramp(harmless_damage, 1_fx, damage);
    misfire.cutting_out = !misfire.cutting_out;
    const Fixed steps =
        misfire.cutting_out
            ? badness * car.random.between(0_fx, longest_cut_steps)
            : (1_fx - badness) * car.random.between(shortest_run_steps, longest_run_steps);
    misfire.steps_left = steps.ceil();
  }
  return !misfire.cutting_out;
}

/// The throttle that the limiter and the electrics let through.
Fixed firing_throttle(const CarStep& step, Fixed revs) {
  const bool stutters = revs > 1_fx && step.state.step % limiter_cycle_steps == 0;
  const bool fires = sparks_fire(step.car) && !stutters && revs < highest_revs;
  return step.car.vehicle.firing = fires ? step.car.vehicle.throttle : 0_fx;
}

/// The share of its torque that a damaged engine keeps.
Fixed engine_health(const CarSpec& spec, const Damage& damage) {
  constexpr Fixed ruined_turbo_loss = 0.075_fx;
  constexpr Fixed ruined_exhaust_loss = 0.025_fx;
  constexpr Fixed ruined_shaft_loss = 0.15_fx;
  const Fixed turbo_loss = spec.turbo ? ruined_turbo_loss * damage.of(Panel::turbo) : 0_fx;
  return 1_fx - turbo_loss - ruined_exhaust_loss * damage.of(Panel::exhaust) -
         ruined_shaft_loss * damage.of(Panel::drive_shaft);
}

/// What catch-up multiplies a car's torque by.
Fixed handicap(const CarStep& step) {
  constexpr Fixed most_help = 0.15_fx;
  constexpr Fixed from_gap_m = 30_fx;
  constexpr Fixed to_gap_m = 150_fx;
  if (!step.race.catch_up || step.state.cars.size() != 2) return 1_fx;
  const Fixed behind_m = step.state.cars[1 - step.index].progress.at_m - step.car.progress.at_m;
  return 1_fx + most_help * ramp(from_gap_m, to_gap_m, abs(behind_m)) * sign(behind_m);
}

}  // namespace

void rev_engine(const CarStep& step) {
  Fixed& revs = step.car.vehicle.revs;
  const Fixed goal = lerp(idle_revs, highest_revs, firing_throttle(step, revs));
  revs = approach(revs, goal, goal > revs ? free_revs_rise : free_revs_fall);
}

Fixed run_engine(const CarStep& step, Fixed tread_m_per_s) {
  VehicleState& vehicle = step.car.vehicle;
  if (vehicle.gear == 0 || vehicle.gearbox.neutral_steps > 0) {
    rev_engine(step);
    if (vehicle.gear != 0) vehicle.firing = 0_fx;
    return 0_fx;
  }
  const CarSpec& spec = step.entry.spec;
  const Gearing gearing = step.entry.setup.gearing;
  const int gear = std::abs(vehicle.gear);
  const int direction = vehicle.gear > 0 ? 1 : -1;
  // The clutch slips in a gear that is far too low, so a bad downshift does not lock the wheels.
  constexpr Fixed clutch_slip_revs = 1.25_fx;
  const Fixed revs =
      limit(tread_m_per_s * direction / spec.geared_m_per_s(gearing, gear), clutch_slip_revs);
  vehicle.revs = std::clamp(revs, idle_revs, highest_revs);

  const Fixed throttle = firing_throttle(step, revs);
  const Fixed made =
      throttle * spec.gross_torque(gearing) * engine_health(spec, step.car.damage) * handicap(step);
  const Fixed lost = spec.lost_torque(revs) * lerp(engine_braking_share, 1_fx, throttle);
  return in_one_step(spec.thrust_m_per_s2(gearing, gear, made - lost * sign(revs))) * direction;
}

Fixed launch_m_per_s(const CarStep& step) {
  return step.entry.spec.geared_m_per_s(step.entry.setup.gearing, 1) *
         ramp(idle_revs, 1_fx, step.car.vehicle.revs);
}

}  // namespace hairpin
