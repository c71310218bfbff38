#pragma once

#include <array>
#include <variant>

#include "core/math/vector64.h"
#include "sim/car_step.h"

namespace hairpin::sim {

inline constexpr int simulation_steps_per_second =
    content::time_step_of(content::Handling::simulation).per_second();
/// Wheel hop and the tyres' carcasses are too quick for a step, so each is integrated in substeps.
inline constexpr int substeps_per_step = 4;
inline constexpr int substeps_per_second = simulation_steps_per_second * substeps_per_step;

template <class Quantity>
[[nodiscard]] constexpr Quantity over_step(Quantity per_second) {
  return per_second / simulation_steps_per_second;
}
template <class Quantity>
[[nodiscard]] constexpr Quantity over_substep(Quantity per_second) {
  return per_second / substeps_per_second;
}
[[nodiscard]] constexpr Fixed64 mm_over_substep(Fixed64 m_per_s) {
  return m_per_s * Fixed::ratio(1000, substeps_per_second);
}

using WheelValues = std::array<Fixed64, wheel_count>;

/// The velocity of the centre of mass and the spin, along the body's axes as the step began.
struct LocalMotion {
  Vector64 velocity, spin;

  [[nodiscard]] Vector64 velocity_at(const Vector64& arm) const {
    return velocity + cross(spin, arm);
  }
  [[nodiscard]] Fixed forward_m_per_s() const { return -velocity.z.rounded(); }
};

/// A `CarStep` of a car that the simulation model drives.
struct SimulationStep : CarStep {
  explicit SimulationStep(const CarStep& step)
      : CarStep(step),
        vehicle(std::get<SimulationState>(car.vehicle)),
        chassis(vehicle.chassis),
        spec(std::get<content::SimulationSpec>(entry.spec.handling)),
        aids(entry.setup.aids) {}

  /// Returns how much a part's damage affects the car. The first tenth does not.
  [[nodiscard]] Fixed felt(content::CarPart part, int wheel = 0) const {
    return ramp(0.1_fx, 1_fx, car.damage.parts[index_of(part) + wheel]);
  }

  SimulationState& vehicle;
  const Chassis& chassis;
  const content::SimulationSpec& spec;
  const content::Aids& aids;
};

}  // namespace hairpin::sim
