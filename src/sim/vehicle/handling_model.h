#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "sim/car_step.h"
#include "sim/controls.h"
#include "sim/vehicle/vehicle_output.h"

namespace hairpin::sim {

/// The kinds of thing that a car can hit, apart from the ground.
enum class Collider : std::uint8_t { wall, obstacle, car };

/// The interface between the simulation and a vehicle dynamics model. An implementation has no data
/// of its own: its parameters are in `CarSpec::handling` and its state is in `CarState::vehicle`.
/// docs/internals/handling.md says how to add one.
class HandlingModel {
 public:
  /// Resets the car's body and vehicle state, at rest on the ground at `position`.
  virtual void place(const content::Ground& ground, const Entry& entry, Vec3 position,
                     Angle heading, CarState& car) const = 0;
  /// Integrates the car over one step, including its contact with the ground. The car must stay on
  /// the line until `state.step` is above 0.
  virtual void advance(const CarStep& step, Controls controls) const = 0;
  /// Corrects the car against the ground after collisions have moved it.
  virtual void after_collisions(const CarStep& step) const = 0;
  [[nodiscard]] virtual VehicleOutput output(const CarState& car) const = 0;

  /// Returns the inertia per kilogram (the squared radii of gyration) in pitch, yaw and roll.
  [[nodiscard]] virtual Vec3 gyration_m2(const content::CarSpec& spec) const = 0;
  /// Returns how many times more mechanical damage an impact does than to the classic car.
  [[nodiscard]] virtual Fixed fragility() const = 0;
  /// Returns how fast the car may be pushed out of a wall or an obstacle, beyond undoing its own
  /// motion. With no limit, it is pushed clear at once.
  [[nodiscard]] virtual std::optional<Fixed> max_depenetration_m_per_s() const = 0;
  /// Reacts to a collision that has changed the car's speed by `delta_v` along `normal`. It returns
  /// any upward speed to add after the collision's energy has been limited.
  [[nodiscard]] virtual Fixed on_impact(const CarStep& step, Collider collider, Vec3 normal,
                                        Fixed delta_v) const = 0;
  /// Shakes the wheels of a car that is crossing a kerb or a low obstacle.
  virtual void jolt_wheels(const CarStep& step) const = 0;

  /// Speeds up the wheels of a car that the rocket cheat has accelerated by `delta_v`.
  virtual void on_boost(CarState& car, Fixed delta_v) const = 0;
  /// Reacts to the fireball cheat, which has thrown the car into the air.
  virtual void on_thrown(CarState& car) const = 0;

 protected:
  /// Models are constants, which nothing deletes.
  ~HandlingModel() = default;
};

// Each model declares `model_of` for its spec and for its state.

[[nodiscard]] inline const HandlingModel& handling_model(const content::CarSpec& spec) {
  return std::visit([](const auto& own) -> const HandlingModel& { return model_of(own); },
                    spec.handling);
}

[[nodiscard]] inline const HandlingModel& handling_model(const CarState& car) {
  return std::visit([](const auto& own) -> const HandlingModel& { return model_of(own); },
                    car.vehicle);
}

[[nodiscard]] inline VehicleOutput vehicle_output(const CarState& car) {
  return handling_model(car).output(car);
}

}  // namespace hairpin::sim
