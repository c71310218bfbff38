#include "sim/vehicle/handling_model.h"

#include <algorithm>
#include <optional>
#include <variant>

#include "sim/vehicle/classic/classic_step.h"
#include "sim/vehicle/classic/engine.h"
#include "sim/vehicle/classic/ground_following.h"
#include "sim/vehicle/classic/pedals.h"
#include "sim/vehicle/classic/steering.h"
#include "sim/vehicle/classic/suspension.h"
#include "sim/vehicle/classic/transmission.h"
#include "sim/vehicle/classic/tumbling.h"
#include "sim/vehicle/classic/tyre_model.h"
#include "sim/vehicle/classic/wheel_contacts.h"

// The classic handling model reproduces the arcade feel of Colin McRae Rally 2.0. This file runs
// its parts in order, and docs/internals/handling.md describes them.

namespace hairpin::sim {
namespace {

constexpr Fixed air_drag_kg_per_m = 0.2_fx;
constexpr Fixed wrecked_bodywork_drag = 0.25_fx;
constexpr Fixed resting_m_per_s = 1.25_fx;
constexpr Fixed rollover_rad_per_s = 7_fx;
constexpr Fixed speedometer_easing = 0.6_fx;
constexpr Fixed max_shown_wheelspin = 1.05_fx;

PlanarMotion planar_motion_of(const Body& body, const Axes& axes) {
  return {flat(axes.to_local(body.velocity)), dot(body.spin, axes.up)};
}

/// On the start line the pedals and the steering work, but the clutch is disengaged.
void wait_for_start(const ClassicStep& step, Controls controls) {
  ClassicState& vehicle = step.vehicle;
  update_pedals(vehicle, controls);
  update_steering(step, controls, 0_fx);
  rev_engine(step);
}

/// Spins the driven wheels up to the revs that were held on the start line.
void drop_clutch(const ClassicStep& step) {
  const Fixed front_fraction = front_torque_split(step);
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed fraction = is_front_wheel(wheel) ? front_fraction : 1_fx - front_fraction;
    step.vehicle.wheels[wheel].speed_m_per_s = launch_m_per_s(step) * std::min(2 * fraction, 1_fx);
  }
}

/// Runs everything from the controls to the tyres, and returns the change in the car's motion.
PlanarMotion run_drivetrain(const ClassicStep& step, Controls controls, const PlanarMotion& motion,
                            Fixed speed_m_per_s) {
  ClassicState& vehicle = step.vehicle;
  const Fixed front_fraction = front_torque_split(step);
  const Fixed tread_m_per_s = driven_tread_m_per_s(vehicle, front_fraction);
  change_gear(step, controls, motion.forward_m_per_s(), tread_m_per_s);
  update_pedals(vehicle, pedals_for_gear(step, controls, motion.forward_m_per_s()));
  update_steering(step, controls, speed_m_per_s);
  apply_bumps(step, speed_m_per_s);
  const Fixed engine_delta_v = run_engine(step, tread_m_per_s);
  const PlanarMotion change = solve_tyres(step, motion,
                                          {split_drive(vehicle, front_fraction, engine_delta_v),
                                           brake_impulses(step), wheel_loads(step)});
  update_lean(step, motion, change.velocity);
  // The speedometer reads a front wheel, so it shows lock-up, but it leaves out most wheelspin.
  const Fixed read_m_per_s =
      std::min(abs(vehicle.wheels[0].speed_m_per_s), speed_m_per_s * max_shown_wheelspin);
  vehicle.speedometer_m_per_s =
      lerp(vehicle.speedometer_m_per_s, read_m_per_s * content::classic_speedometer_scale,
           speedometer_easing);
  return change;
}

Vec3 air_drag_delta_v(const ClassicStep& step, Fixed speed_m_per_s) {
  const Fixed drag =
      air_drag_kg_per_m *
      (1_fx + wrecked_bodywork_drag * step.car.damage.of(content::CarPart::bodywork));
  return -content::in_classic_step(step.car.body.velocity *
                                   mul_div(drag, speed_m_per_s, step.entry.spec.mass_kg));
}

/// Applies the tyres' `change` and the steering assists to a car on the ground.
void apply_ground_motion(const ClassicStep& step, Controls controls, const Axes& axes,
                         const PlanarMotion& before, PlanarMotion change) {
  Body& body = step.car.body;
  ClassicState& vehicle = step.vehicle;
  // The turn-in assist acts at the front axle.
  change.apply_impulse({0_fx, -step.entry.spec.half_size_m.z * wheelbase_fraction},
                       turn_in_assist(vehicle, controls, before.forward_m_per_s()));
  PlanarMotion after{before.velocity + change.velocity,
                     before.yaw_rad_per_s + change.yaw_rad_per_s};
  const Vec3 pitch_and_roll = body.spin - axes.up * before.yaw_rad_per_s;
  const Fixed turn_rad = apply_yaw_assist(step, after);
  body.velocity += axes.to_world(at_height(change.velocity, 0_fx));
  body.spin = pitch_and_roll + axes.up * after.yaw_rad_per_s;
  body.orientation =
      body.orientation.turned(content::in_classic_step(pitch_and_roll) + axes.up * turn_rad);
  if (rolls_over(vehicle, after)) {
    body.spin += axes.forward * (rollover_rad_per_s * sign(after.velocity.x));
    step.vehicle.tumbling = true;
  }
}

/// A car that is barely moving and has no drive stops completely, so that it does not creep.
bool comes_to_rest(const ClassicState& vehicle, const PlanarMotion& motion, Fixed speed_m_per_s) {
  return speed_m_per_s < resting_m_per_s && abs(motion.yaw_rad_per_s) < resting_m_per_s / 2 &&
         (vehicle.throttle == 0_fx || vehicle.gear == 0) &&
         std::ranges::all_of(vehicle.wheels, &ClassicWheel::touching);
}

void stop_completely(const ClassicStep& step) {
  step.car.body.velocity = step.car.body.spin = {};
  step.vehicle.drift_rad = 0_fx;
  for (ClassicWheel& wheel : step.vehicle.wheels) wheel.speed_m_per_s = wheel.slip_m_per_s = 0_fx;
}

/// Advances a car that is under control, on the ground or in the air.
void drive_car(const ClassicStep& step, Controls controls) {
  if (step.state.step <= 0) {
    wait_for_start(step, controls);
    return;
  }
  if (step.state.step == 1) drop_clutch(step);

  Body& body = step.car.body;
  ClassicState& vehicle = step.vehicle;
  const Axes axes = body.orientation.axes();
  const PlanarMotion motion = planar_motion_of(body, axes);
  const Fixed speed_m_per_s = length(body.velocity);
  const PlanarMotion change = run_drivetrain(step, controls, motion, speed_m_per_s);
  body.velocity += gravity_delta_v(step, axes.up) + air_drag_delta_v(step, speed_m_per_s);
  if (comes_to_rest(vehicle, motion, speed_m_per_s)) {
    stop_completely(step);
  } else if (any_wheel_grips(vehicle)) {
    apply_ground_motion(step, controls, axes, motion, change);
  } else {
    body.orientation = body.orientation.turned(content::in_classic_step(body.spin));
  }
  if (step.vehicle.tumbling) return;

  body.position += content::in_classic_step(body.velocity);
  follow_ground(step);
}

/// Runs the controls, the engine and the wheels of a tumbling car, without moving it.
void freewheel(const ClassicStep& step, Controls controls) {
  const Body& body = step.car.body;
  ClassicState& vehicle = step.vehicle;
  const Axes axes = body.orientation.axes();
  const WheelContacts contacts =
      find_wheel_contacts(step.stage.ground, step.entry.spec, body, {}, vehicle);
  update_wheel_travel(contacts, body.position.y, vehicle);
  for (ClassicWheel& wheel : vehicle.wheels) {
    wheel.gripping = false;
    wheel.touching = wheel.touching && axes.up.y > 0.5_fx;
  }
  vehicle.drift_rad = 0_fx;
  vehicle.steps_in_air = 1;
  run_drivetrain(step, controls, planar_motion_of(body, axes), length(body.velocity));
}

class ClassicModel final : public HandlingModel {
 public:
  void place(const content::Ground& ground, const Entry& entry, Vec3 position, Angle heading,
             CarState& car) const override {
    const content::CarSpec& spec = entry.spec;
    ClassicState& vehicle = car.vehicle.emplace<ClassicState>(ClassicState{.gear = 1});
    Body& body = car.body;
    body = {position + world_up * spec.half_size_m.y, Orientation::facing(heading)};
    WheelContacts contacts = find_wheel_contacts(ground, spec, body, {}, vehicle);
    if (!contacts.any_ground) return;

    body.orientation = body.orientation.tilted_towards(contacts.ground_normal(), 1_fx);
    contacts = find_wheel_contacts(ground, spec, body, {}, vehicle);
    body.position.y -= contacts.mean_clearance_m(body.position.y);
    update_wheel_travel(contacts, body.position.y, vehicle);
  }

  void advance(const CarStep& car_step, Controls controls) const override {
    const ClassicStep step(car_step);
    if (step.vehicle.tumbling) {
      freewheel(step, controls);
    } else {
      drive_car(step, controls);
    }
    if (step.vehicle.tumbling) tumble(step);
  }

  void after_collisions(const CarStep& step) const override { rest_on_ridge(ClassicStep(step)); }

  [[nodiscard]] VehicleOutput output(const CarState& car) const override {
    const auto& vehicle = std::get<ClassicState>(car.vehicle);
    const auto wheel = [&](int index) {
      const ClassicWheel& own = vehicle.wheels[index];
      return WheelOutput{own.touching,     own.triangle != content::no_triangle,
                         own.surface,      own.speed_m_per_s,
                         own.slip_m_per_s, own.travel_m};
    };
    return {.wheels = {wheel(0), wheel(1), wheel(2), wheel(3)},
            .wheel_angle = vehicle.wheel_angle,
            .steering = vehicle.steering,
            .throttle = vehicle.throttle,
            .brake = vehicle.brake,
            .handbrake = vehicle.handbrake,
            .engine_load = vehicle.engine_load,
            .revs = vehicle.revs,
            .gear = vehicle.gear,
            .shifting = vehicle.gearbox.neutral_steps > 0,
            .speedometer_m_per_s = vehicle.speedometer_m_per_s,
            .lean_pitch_rad = vehicle.lean_pitch_rad,
            .lean_roll_rad = vehicle.lean_roll_rad,
            .drift_rad = vehicle.drift_rad,
            .tumbling = vehicle.tumbling};
  }

  [[nodiscard]] Vec3 gyration_m2(const content::CarSpec& /*spec*/) const override {
    return classic_gyration_m2;
  }

  [[nodiscard]] Fixed fragility() const override { return 1_fx; }

  [[nodiscard]] std::optional<Fixed> max_depenetration_m_per_s() const override {
    return std::nullopt;
  }

  [[nodiscard]] Fixed on_impact(const CarStep& step, Collider collider, Vec3 normal,
                                Fixed delta_v) const override {
    return trip_on_impact(ClassicStep(step), collider, normal, delta_v);
  }

  void jolt_wheels(const CarStep& step) const override { add_wheel_jolts(ClassicStep(step)); }

  void on_boost(CarState& car, Fixed delta_v) const override {
    // Otherwise the tyres would brake the car back to their own speed.
    for (ClassicWheel& wheel : std::get<ClassicState>(car.vehicle).wheels) {
      if (wheel.gripping) wheel.speed_m_per_s += delta_v;
    }
  }

  void on_thrown(CarState& car) const override {
    std::get<ClassicState>(car.vehicle).tumbling = true;
  }
};

constexpr ClassicModel classic_model{};

}  // namespace

const HandlingModel& model_of(const content::ClassicSpec& /*spec*/) { return classic_model; }
const HandlingModel& model_of(const ClassicState& /*state*/) { return classic_model; }

}  // namespace hairpin::sim
