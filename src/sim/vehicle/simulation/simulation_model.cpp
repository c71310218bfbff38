#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <variant>

#include "sim/vehicle/handling_model.h"
#include "sim/vehicle/simulation/contact_patch.h"
#include "sim/vehicle/simulation/driveline.h"
#include "sim/vehicle/simulation/driver_aids.h"
#include "sim/vehicle/simulation/gear_selection.h"
#include "sim/vehicle/simulation/hull_contact.h"
#include "sim/vehicle/simulation/integrator.h"
#include "sim/vehicle/simulation/power_unit.h"

// The simulation model is a rigid body on four sprung wheels. This file runs its parts in order,
// and docs/internals/handling.md describes them.

namespace hairpin::sim {
namespace {

constexpr Fixed resting_squash_m = 0.014_fx;
constexpr Fixed max_body_m_per_s = 110_fx;

bool is_loaded(const SimulationWheel& wheel) { return wheel.load_kn > 0_fx; }

/// Moves a body's origin by `arm`.
void move_origin(Body& body, Vec3 arm) {
  body.velocity = body.velocity_at(arm);
  body.position += arm;
}

/// Turns `q` at `spin` for a step. The angle is small, so first-order terms are enough both for the
/// rotation and for keeping the quaternion's length at 1.
Orientation turned_for_step(Orientation q, const Vector64& spin) {
  const auto half_angle = [](Fixed64 rad_per_s) {
    return over_step(rad_per_s.raw() << (fine_bits - Fixed64::fraction_bits - 1));
  };
  const std::int64_t a = half_angle(spin.x), b = half_angle(spin.y), c = half_angle(spin.z);
  const std::int64_t w = q.w - ((a * q.x + b * q.y + c * q.z) >> fine_bits);
  const std::int64_t x = q.x + ((a * q.w + b * q.z - c * q.y) >> fine_bits);
  const std::int64_t y = q.y + ((b * q.w + c * q.x - a * q.z) >> fine_bits);
  const std::int64_t z = q.z + ((c * q.w + a * q.y - b * q.x) >> fine_bits);
  const std::int64_t scale =
      ((std::int64_t{3} << 2 * fine_bits) - (w * w + x * x + y * y + z * z)) >> (fine_bits + 1);
  const auto normalised = [scale](std::int64_t part) {
    return static_cast<std::int32_t>(part * scale >> fine_bits);
  };
  return {normalised(w), normalised(x), normalised(y), normalised(z)};
}

/// With every wheel near the road and off its bump stop, the hull is clear of the ground. Beside
/// the road a ridge may rise between the wheels.
bool may_touch_hull(const SimulationStep& step, const ContactPatches& patches) {
  constexpr Fixed max_gap_mm = 60_fx, level_cosine = 0.97_fx;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    if (patches[wheel].squash_mm < -max_gap_mm || patches[wheel].normal.y < level_cosine ||
        patches[wheel].looseness >= 1_fx ||
        step.vehicle.wheels[wheel].travel_mm > step.chassis.bump_mm)
      return true;
  }
  return false;
}

void note_flight(const SimulationStep& step, const ContactPatches& patches,
                 const Vector64& velocity) {
  constexpr int min_flight_steps = 15;
  SimulationState& vehicle = step.vehicle;
  const auto loaded = std::ranges::find_if(vehicle.wheels, is_loaded);
  if (loaded == vehicle.wheels.end()) {
    ++vehicle.steps_in_air;
    return;
  }
  if (std::exchange(vehicle.steps_in_air, 0) < min_flight_steps) return;
  content::Event& landing = step.report(content::Event::Kind::landing);
  landing.strength =
      ramp(0_fx, 7_fx, -dot(velocity, patches[loaded - vehicle.wheels.begin()].normal).rounded());
  landing.position = loaded->ground.point;
  landing.velocity = step.car.body.velocity;
}

void drive_simulation(const SimulationStep& step, Controls controls) {
  SimulationState& vehicle = step.vehicle;
  const Vector64 centre_of_mass = widened(step.chassis.centre_of_mass_m);
  const Axes64 axes(step.car.body.orientation.axes());
  Body body = step.car.body;
  move_origin(body, axes.to_world(centre_of_mass).rounded());
  const LocalMotion before{axes.to_local(widened(body.velocity)),
                           axes.to_local(widened(body.spin))};

  apply_controls(step, select_gear(step, controls, before.forward_m_per_s()), before);
  // On the start line the car settles on its springs, with the brakes on and the clutch open.
  const bool waits = step.state.step <= 0;
  const Fixed pedal = vehicle.brake;
  if (waits) vehicle.brake = 1_fx;
  const Fixed engine_n_m = engine_torque_n_m(step, controlled_throttle(step, before));
  Driveline driveline(step, engine_n_m, waits ? 0_fx : clutch_engagement(step));
  vehicle.brake = pedal;

  const ContactPatches patches = find_contact_patches(step, axes, body.position, before);
  const Vector64 gravity =
      axes.to_local({0_fx, -step.race.cheats.gravity(content::real_gravity_m_per_s2), 0_fx});
  const auto [last, mean] = integrate_step(step, patches, driveline, gravity, before);

  // Only changes go back to world space, because the axes are not exactly unit vectors.
  body.position +=
      over_step(body.velocity + axes.to_world(mean.velocity - before.velocity).rounded());
  body.orientation = turned_for_step(body.orientation, axes.to_world(mean.spin));
  body.velocity += axes.to_world(last.velocity - before.velocity).rounded();
  body.spin += axes.to_world(last.spin - before.spin).rounded();
  body.velocity.y = limit(body.velocity.y, max_body_m_per_s);
  if (may_touch_hull(step, patches)) collide_hull(step, body);
  const Axes64 after(body.orientation.axes());
  move_origin(body, -after.to_world(centre_of_mass).rounded());
  step.car.body = body;

  note_flight(step, patches, before.velocity);
  vehicle.tumbling =
      after.up.y < 0.5_fx || (vehicle.steps_in_air > simulation_steps_per_second * 3 / 2 &&
                              length(flat(body.velocity)) < 3_fx);
}

class SimulationModel final : public HandlingModel {
 public:
  void place(const content::Ground& ground, const Entry& entry, Vec3 position, Angle heading,
             CarState& car) const override {
    const auto& spec = std::get<content::SimulationSpec>(entry.spec.handling);
    SimulationState vehicle{.chassis = Chassis::of(entry.spec, entry.setup),
                            .rpm = spec.engine.idle_rpm,
                            .revs = spec.idle_revs};
    // A recovery gives the crew time to change a flat tyre, but worn ones stay on.
    if (const auto* earlier = std::get_if<SimulationState>(&car.vehicle)) {
      for (int wheel = 0; wheel < wheel_count; ++wheel)
        vehicle.wheels[wheel].wear_percent = earlier->wheels[wheel].wear_percent;
    }
    Body& body = car.body;
    body = {position, Orientation::facing(heading)};
    std::array<Vec3, wheel_count> feet;
    const Axes level = body.orientation.axes();
    for (int wheel = 0; wheel < wheel_count; ++wheel) {
      const Vec3 arm = tread_arm(spec, vehicle, wheel) + vehicle.chassis.centre_of_mass_m;
      feet[wheel] = position + level.to_world(at_height(flat(arm), 0_fx));
      if (const auto hit = ground.under(feet[wheel])) {
        feet[wheel].y = hit->height_m;
        vehicle.wheels[wheel].ground = {feet[wheel], {}, content::no_triangle, hit->surface};
      }
    }
    const Vec3 up = unit(cross(feet[1] - feet[2], feet[0] - feet[3]));
    body.orientation = body.orientation.tilted_towards(up, 1_fx);
    body.position.y = (feet[0].y + feet[1].y + feet[2].y + feet[3].y) / 4;
    body.position += up * (entry.spec.half_size_m.y + vehicle.chassis.lift_m - resting_squash_m);
    car.vehicle = vehicle;
  }

  void advance(const CarStep& step, Controls controls) const override {
    drive_simulation(SimulationStep(step), controls);
  }

  /// The tyres find the ground again in the next step.
  void after_collisions(const CarStep& /*step*/) const override {}

  [[nodiscard]] VehicleOutput output(const CarState& car) const override {
    const auto& vehicle = std::get<SimulationState>(car.vehicle);
    const auto wheel = [&](int index) {
      const SimulationWheel& own = vehicle.wheels[index];
      return WheelOutput{.touching = is_loaded(own),
                         .over_ground = own.ground.triangle != content::no_triangle,
                         .surface = own.ground.surface,
                         .speed_m_per_s = own.speed_m_per_s,
                         .slip_m_per_s = own.slip_m_per_s,
                         .travel_m = own.travel_mm / 1000 - vehicle.chassis.lift_m,
                         .travel_m_per_s = own.travel_m_per_s,
                         .load_kn = own.load_kn,
                         .brake_celsius = own.brake_celsius,
                         .wear = own.wear_percent / 100,
                         .punctured = own.punctured};
    };
    return {.wheels = {wheel(0), wheel(1), wheel(2), wheel(3)},
            .wheel_angle = vehicle.wheel_angle,
            .steering = vehicle.steering,
            .throttle = vehicle.throttle,
            .brake = vehicle.brake,
            .handbrake = vehicle.handbrake,
            .engine_load = vehicle.engine_load,
            .revs = vehicle.revs,
            .gear = vehicle.gearbox.gear,
            .shifting = vehicle.gearbox.shifting_steps > 0,
            .speedometer_m_per_s = length(car.body.velocity),
            .tumbling = vehicle.tumbling,
            .clutch = vehicle.clutch,
            .boost = vehicle.boost,
            .steering_torque_n_m = vehicle.steering_torque_n_m};
  }

  [[nodiscard]] Vec3 gyration_m2(const content::CarSpec& spec) const override {
    return gyration_of(spec);
  }

  /// A wall at 100 km/h must end the stage.
  [[nodiscard]] Fixed fragility() const override { return 3.4_fx; }

  /// A quicker push into a bank would lift the car, and so give it energy.
  [[nodiscard]] std::optional<Fixed> max_depenetration_m_per_s() const override { return 0.5_fx; }

  [[nodiscard]] Fixed on_impact(const CarStep& step, Collider collider, Vec3 normal,
                                Fixed delta_v) const override {
    constexpr Fixed puncturing_m_per_s = 6_fx;
    if (collider != Collider::obstacle || delta_v < puncturing_m_per_s || !step.race.damage)
      return 0_fx;
    // The wheel on the side that was hit may be cut.
    const Vec3 push = step.car.body.orientation.axes().to_local(normal);
    if (step.car.random.chance(0.3_fx))
      SimulationStep(step)
          .vehicle.wheels[(push.z > 0_fx ? 0 : 2) + (push.x > 0_fx ? 0 : 1)]
          .punctured = true;
    return 0_fx;
  }

  void jolt_wheels(const CarStep& step) const override {
    const Fixed max_m_per_s = std::min(length(step.car.body.velocity) / 20, 1.5_fx);
    for (SimulationWheel& wheel : SimulationStep(step).vehicle.wheels) {
      if (is_loaded(wheel)) wheel.travel_m_per_s += step.car.random.between(0_fx, max_m_per_s);
    }
  }

  void on_boost(CarState& car, Fixed delta_v) const override {
    for (SimulationWheel& wheel : std::get<SimulationState>(car.vehicle).wheels)
      wheel.speed_m_per_s += delta_v;
  }

  /// The body is always free, so a throw needs nothing more.
  void on_thrown(CarState& /*car*/) const override {}
};

constexpr SimulationModel simulation_model{};

}  // namespace

const HandlingModel& model_of(const content::SimulationSpec& /*spec*/) { return simulation_model; }
const HandlingModel& model_of(const SimulationState& /*state*/) { return simulation_model; }

}  // namespace hairpin::sim
