#include "sim/vehicle/simulation/power_unit.h"

#include <algorithm>

#include "sim/vehicle/simulation/driveline.h"

namespace hairpin::sim {
namespace {

/// At the limiter with the throttle shut, friction is this fraction of the clutch's torque.
constexpr Fixed engine_friction = 0.085_fx;
/// The limiter takes the fuel away over this fraction of the revs.
constexpr Fixed limiter_band = 0.02_fx;
constexpr Fixed bite_revs = 0.62_fx;

bool works_clutch(const SimulationStep& step) {
  return step.aids.clutch || step.entry.setup.automatic;
}

Fixed power_left(const SimulationStep& step) {
  using enum content::CarPart;
  return 1_fx - 0.45_fx * step.felt(electrics) - 0.08_fx * step.felt(exhaust) -
         0.15_fx * step.felt(drive_shaft);
}

/// During a shift the throttle is cut, or blipped, to match the revs to the new gear.
Fixed shifting_throttle(const SimulationStep& step) {
  const SimulationState& vehicle = step.vehicle;
  const Fixed wanted_revs = driven_m_per_s(vehicle, step.chassis.front_drive_fraction) /
                            geared_m_per_s(step, vehicle.gearbox.gear);
  return vehicle.gearbox.gear != 0 && vehicle.revs < wanted_revs ? 1_fx : 0_fx;
}

}  // namespace

Fixed engine_torque_n_m(const SimulationStep& step, Fixed throttle) {
  SimulationState& vehicle = step.vehicle;
  const content::EngineSpec& engine = step.spec.engine;
  vehicle.rpm = std::clamp(vehicle.rpm, 0_fx, engine.limiter_rpm * 1.5_fx);
  vehicle.revs = vehicle.rpm / engine.limiter_rpm;
  if (engine.turbo_lag_s > 0_fx) {
    const Fixed wanted = vehicle.throttle * (1_fx - step.felt(content::CarPart::turbo));
    vehicle.boost += (wanted - vehicle.boost) / (engine.turbo_lag_s * simulation_steps_per_second);
  }
  if (vehicle.gearbox.shifting_steps > 0 &&
      (works_clutch(step) || step.spec.gearbox == content::GearboxKind::sequential))
    throttle = shifting_throttle(step);
  const Fixed idling = 1_fx - ramp(engine.idle_rpm / 2, engine.idle_rpm * 1.1_fx, vehicle.rpm);
  vehicle.engine_load =
      std::max(throttle, idling) * (1_fx - ramp(1_fx - limiter_band, 1_fx, vehicle.revs));

  const Fixed full_n_m = engine.torque_at(vehicle.rpm) * power_left(step) *
                         lerp(engine.unboosted_fraction, 1_fx, vehicle.boost);
  const Fixed friction_n_m =
      step.chassis.clutch_n_m * engine_friction * lerp(0.25_fx, 1_fx, vehicle.revs);
  return lerp(-friction_n_m, full_n_m, vehicle.engine_load);
}

Fixed clutch_engagement(const SimulationStep& step) {
  const SimulationState& vehicle = step.vehicle;
  const Fixed idle = step.spec.idle_revs;
  if (vehicle.gearbox.shifting_steps > 0) return 0_fx;
  // An anti-stall system opens the clutch before the engine can stop.
  const Fixed by_driver =
      (1_fx - vehicle.clutch) * square(ramp(idle * 0.7_fx, idle * 1.6_fx, vehicle.revs));
  if (!works_clutch(step)) return by_driver;
  if (step.chassis.front_drive_fraction == 0_fx && vehicle.handbrake > 0.3_fx) return 0_fx;
  // From rest it slips like a centrifugal clutch, so that the engine reaches its torque.
  const Fixed full_revs =
      vehicle.gearbox.gear > 1 ? idle * 2 : lerp(idle * 2, bite_revs, vehicle.throttle);
  return std::min(by_driver, square(ramp(idle * 1.1_fx, full_revs, vehicle.revs)));
}

}  // namespace hairpin::sim
