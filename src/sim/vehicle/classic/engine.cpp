#include "sim/vehicle/classic/engine.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace hairpin::sim {
namespace {

constexpr Fixed free_revs_rise = 0.09_fx;
constexpr Fixed free_revs_fall = 0.04_fx;
constexpr int limiter_cycle_steps = 3;
constexpr int splutter_cycle_steps = 4;
/// This fraction of the engine's friction brakes the car when the throttle is closed.
constexpr Fixed engine_braking_fraction = 0.6_fx;

/// Advances the misfire timer, and returns true if the engine fires in this step.
bool update_misfire(const ClassicStep& step) {
  constexpr Fixed harmless_damage = 0.5_fx;
  constexpr Fixed max_severity = 0.8_fx;
  constexpr Fixed max_cut_steps = 15_fx;
  constexpr Fixed min_run_steps = 50_fx;
  constexpr Fixed max_run_steps = 300_fx;

  const Fixed damage = step.car.damage.of(content::CarPart::electrics);
  if (damage <= harmless_damage) return true;
  ClassicState::Misfire& misfire = step.vehicle.misfire;
  if (--misfire.steps_left <= 0) {
    const Fixed severity = max_severity * ramp(harmless_damage, 1_fx, damage);
    misfire.cutting_out = !misfire.cutting_out;
    const Fixed steps =
        misfire.cutting_out
            ? severity * step.car.random.between(0_fx, max_cut_steps)
            : (1_fx - severity) * step.car.random.between(min_run_steps, max_run_steps);
    misfire.steps_left = steps.ceil();
  }
  return !misfire.cutting_out;
}

/// Returns true while a crash has left the engine spluttering. Otherwise the car would regain its
/// speed so soon that a wall would be the quickest brake.
bool update_stall(const ClassicStep& step) {
  // Brakes, sliding and fords all take less speed than this in a step.
  constexpr Fixed harmless_loss_m_per_s = 1.8_fx;
  constexpr Fixed s_per_lost_m_per_s = 0.12_fx, max_s = 4_fx;
  ClassicState::Stall& stall = step.vehicle.stall;
  const Fixed m_per_s = length(flat(step.car.body.velocity));
  const Fixed lost_m_per_s = std::exchange(stall.last_m_per_s, m_per_s) - m_per_s;
  if (step.race.damage && lost_m_per_s > harmless_loss_m_per_s)
    stall.left_s += (lost_m_per_s - harmless_loss_m_per_s) * s_per_lost_m_per_s;
  stall.left_s = std::clamp(stall.left_s - content::in_classic_step(1_fx), 0_fx, max_s);
  return stall.left_s > 0_fx;
}

/// Sets and returns the throttle that is left after the rev limiter, misfires and a stall.
Fixed update_engine_load(const ClassicStep& step, Fixed revs) {
  const Fixed limit_revs = rev_limit(step.car.damage);
  const bool limiter_cuts = revs > limit_revs * content::ClassicSpec::max_revs ||
                            (revs > limit_revs && step.state.step % limiter_cycle_steps == 0);
  const bool splutters = update_stall(step) && step.state.step % splutter_cycle_steps != 0;
  const bool fires = update_misfire(step) && !limiter_cuts && !splutters;
  return step.vehicle.engine_load = fires ? step.vehicle.throttle : 0_fx;
}

/// Returns the fraction of its power that a damaged car keeps.
Fixed engine_health(const content::CarSpec& spec, const content::Damage& damage) {
  constexpr Fixed wrecked_electrics_loss = 0.2_fx;
  constexpr Fixed wrecked_turbo_loss = 0.15_fx;
  constexpr Fixed wrecked_exhaust_loss = 0.05_fx;
  constexpr Fixed wrecked_shaft_loss = 0.1_fx;
  const Fixed turbo_loss =
      spec.turbo ? wrecked_turbo_loss * felt_damage(damage, content::CarPart::turbo) : 0_fx;
  return 1_fx - turbo_loss -
         wrecked_electrics_loss * felt_damage(damage, content::CarPart::electrics) -
         wrecked_exhaust_loss * felt_damage(damage, content::CarPart::exhaust) -
         wrecked_shaft_loss * felt_damage(damage, content::CarPart::drive_shaft);
}

/// Returns the factor by which rubber-banding scales the car's torque.
Fixed catch_up_factor(const ClassicStep& step) {
  constexpr Fixed max_catch_up = 0.15_fx;
  constexpr Fixed from_gap_m = 30_fx;
  constexpr Fixed to_gap_m = 150_fx;
  if (!step.race.catch_up || step.state.cars.size() != 2) return 1_fx;
  const Fixed behind_m = step.state.cars[1 - step.index].progress.at_m - step.car.progress.at_m;
  return 1_fx + max_catch_up * ramp(from_gap_m, to_gap_m, abs(behind_m)) * sign(behind_m);
}

}  // namespace

Fixed rev_limit(const content::Damage& damage) {
  constexpr Fixed wrecked_revs_loss = 0.22_fx;
  return 1_fx - wrecked_revs_loss * felt_damage(damage, content::CarPart::electrics);
}

void rev_engine(const ClassicStep& step) {
  Fixed& revs = step.vehicle.revs;
  const Fixed goal = lerp(content::ClassicSpec::idle_revs, content::ClassicSpec::max_revs,
                          update_engine_load(step, revs));
  revs = approach(revs, goal, goal > revs ? free_revs_rise : free_revs_fall);
}

Fixed run_engine(const ClassicStep& step, Fixed tread_m_per_s) {
  ClassicState& vehicle = step.vehicle;
  if (vehicle.gear == 0 || vehicle.gearbox.neutral_steps > 0) {
    rev_engine(step);
    if (vehicle.gear != 0) vehicle.engine_load = 0_fx;
    return 0_fx;
  }
  const content::CarSpec& spec = step.entry.spec;
  const content::Gearing gearing = step.entry.setup.gearing;
  const int gear = std::abs(vehicle.gear);
  const int direction = vehicle.gear > 0 ? 1 : -1;
  // The clutch slips in a gear that is far too low, so a bad downshift does not lock the wheels.
  constexpr Fixed clutch_slip_revs = 1.25_fx;
  const Fixed revs = limit(tread_m_per_s * direction / step.tuning.geared_m_per_s(gearing, gear),
                           clutch_slip_revs);
  vehicle.revs = std::clamp(revs, content::ClassicSpec::idle_revs, content::ClassicSpec::max_revs);

  const Fixed throttle = update_engine_load(step, revs);
  const Fixed gross = throttle * step.tuning.gross_torque(gearing) * catch_up_factor(step);
  const Fixed friction =
      step.tuning.friction_torque(revs) * lerp(engine_braking_fraction, 1_fx, throttle);
  Fixed net = gross - friction * sign(revs);
  // Damage scales the net torque. Less gross torque could leave a gear short of its upshift.
  if (net > 0_fx) net *= engine_health(spec, step.car.damage);
  return content::in_classic_step(step.tuning.thrust_m_per_s2(spec, gearing, gear, net)) *
         direction;
}

Fixed launch_m_per_s(const ClassicStep& step) {
  return step.tuning.geared_m_per_s(step.entry.setup.gearing, 1) *
         ramp(content::ClassicSpec::idle_revs, 1_fx, step.vehicle.revs);
}

}  // namespace hairpin::sim
