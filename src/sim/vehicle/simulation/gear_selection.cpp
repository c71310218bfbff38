#include "sim/vehicle/simulation/gear_selection.h"

#include <algorithm>
#include <utility>

#include "sim/vehicle/simulation/driveline.h"

namespace hairpin::sim {
namespace {

constexpr int sequential_shift_steps = 5, h_pattern_shift_steps = 22;
/// Without the clutch, an H-pattern gearbox takes this long to find its gear.
constexpr int clutchless_shift_steps = 45;
constexpr int wrecked_gearbox_steps = 50;
constexpr int automatic_pause_steps = 35, manual_hold_steps = 3 * simulation_steps_per_second;
constexpr Fixed standstill_m_per_s = 1.5_fx;

int shift_steps(const SimulationStep& step, Controls controls) {
  if (step.spec.gearbox == content::GearboxKind::sequential) return sequential_shift_steps;
  if (step.aids.clutch || step.entry.setup.automatic) return h_pattern_shift_steps;
  if (controls.clutch < Controls::full / 2) return clutchless_shift_steps;
  return h_pattern_shift_steps / 2;
}

void shift_to(const SimulationStep& step, Controls controls, int gear, int hold_steps) {
  SimulationState::Gearbox& gearbox = step.vehicle.gearbox;
  if (gear == gearbox.gear) return;
  gearbox.gear = gear;
  gearbox.shifting_steps = shift_steps(step, controls) +
                           (step.felt(content::CarPart::gearbox) * wrecked_gearbox_steps).round();
  gearbox.held_steps = gearbox.shifting_steps + hold_steps;
  step.report(content::Event::Kind::shift).index = gear;
}

/// A sequential shift is refused if it would wreck the engine.
bool is_safe(const SimulationStep& step, int gear, Fixed forward_m_per_s) {
  if (gear == 0) return true;
  const Fixed revs = forward_m_per_s / geared_m_per_s(step, gear);
  return revs < 1.15_fx && revs > -0.25_fx;
}

int automatic_gear(const SimulationStep& step, Fixed forward_m_per_s) {
  const SimulationState& vehicle = step.vehicle;
  const int gear = std::max(vehicle.gearbox.gear, 1);
  if (vehicle.steps_in_air > 0) return gear;
  // Wheelspin beyond what is useful is no reason for a higher gear, nor locking for a lower one.
  const Fixed m_per_s =
      std::max(forward_m_per_s, std::min(driven_m_per_s(vehicle, step.chassis.front_drive_fraction),
                                         forward_m_per_s * 1.25_fx + 1_fx));
  if (gear < step.spec.top_gear && m_per_s > geared_m_per_s(step, gear) * 0.97_fx) return gear + 1;
  if (gear > 1 && m_per_s < geared_m_per_s(step, gear - 1) * 0.76_fx) return gear - 1;
  return gear;
}

}  // namespace

Controls select_gear(const SimulationStep& step, Controls controls, Fixed forward_m_per_s) {
  SimulationState::Gearbox& gearbox = step.vehicle.gearbox;
  gearbox.shifting_steps = std::max(gearbox.shifting_steps - 1, 0);
  gearbox.held_steps = std::max(gearbox.held_steps - 1, 0);
  const bool brakes = controls.brake > controls.throttle;
  const bool is_new_press = brakes && !gearbox.was_braking;
  gearbox.was_braking = brakes;

  const bool has_lever = controls.gate != Controls::no_gate;
  if (has_lever || controls.shift != 0) {
    const int lowest = step.entry.setup.automatic && !has_lever ? std::min(gearbox.gear, 1) : -1;
    const int gear = std::clamp(has_lever ? int{controls.gate} : gearbox.gear + controls.shift,
                                lowest, step.spec.top_gear);
    // A lever is in the gear that it is in, and a low one at speed drags the driven wheels.
    if ((has_lever && gear > 0) || is_safe(step, gear, forward_m_per_s))
      shift_to(step, controls, gear, manual_hold_steps);
  }
  if (has_lever || !step.entry.setup.automatic) return controls;

  // Only a new press of the brake selects reverse, so that holding it keeps the car still.
  const bool stands = abs(forward_m_per_s) < standstill_m_per_s;
  if (gearbox.gear >= 0) {
    if (is_new_press && stands && is_driven(step.car) && step.state.step > 0) {
      shift_to(step, controls, -1, 0);
    } else if (gearbox.held_steps == 0) {
      shift_to(step, controls, automatic_gear(step, forward_m_per_s), automatic_pause_steps);
    }
  } else if (!is_driven(step.car) ||
             (controls.throttle > controls.brake && forward_m_per_s > -standstill_m_per_s)) {
    shift_to(step, controls, 1, 0);
  }
  if (gearbox.gear < 0) {
    std::swap(controls.throttle, controls.brake);
    std::swap(controls.throttle_is_key, controls.brake_is_key);
  }
  return controls;
}

}  // namespace hairpin::sim
