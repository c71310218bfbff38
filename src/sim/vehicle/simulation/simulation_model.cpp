#include <algorithm>
#include <array>
#include <variant>

#include "sim/race/progress.h"
#include "sim/vehicle/handling_model.h"
#include "sim/vehicle/simulation/contact_patch.h"
#include "sim/vehicle/simulation/driveline.h"
#include "sim/vehicle/simulation/driver_aids.h"
#include "sim/vehicle/simulation/gear_selection.h"
#include "sim/vehicle/simulation/hull_contact.h"
#include "sim/vehicle/simulation/power_unit.h"
#include "sim/vehicle/simulation/springs.h"
#include "sim/vehicle/simulation/tyre.h"

// The simulation model is a rigid body on four sprung wheels. This file runs its parts in order,
// and docs/internals/handling.md describes them.

namespace hairpin::sim {
namespace {

constexpr Fixed resting_squash_m = 0.014_fx;
constexpr Fixed max_body_m_per_s = 110_fx, max_tread_m_per_s = 130_fx;
/// The steering ratio and the power assistance turn a kN·m at the wheels into this at the rim.
constexpr Fixed rim_n_m_per_kn_m = 17_fx;

bool is_loaded(const SimulationWheel& wheel) { return wheel.load_kn > 0_fx; }

Vec3 scaled(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }

/// Returns the force of the air, and of any water or snow that the wheels wade through.
Vec3 fluid_force_kn(const SimulationStep& step, const ContactPatches& patches, Vec3 velocity) {
  constexpr Fixed lost_wing = 0.7_fx, wrecked_body_drag = 0.25_fx;
  const Fixed m_per_s = length(velocity);
  // A car that slides shows the air its side.
  const Fixed drag_kg_per_m = content::half_air_density_kg_per_m3 * step.spec.drag_area_m2 *
                              (1_fx + wrecked_body_drag * step.felt(content::CarPart::bodywork));
  Fixed drag_kn_s_per_m = drag_kg_per_m * (m_per_s + abs(velocity.x)) / 1000;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    if (is_loaded(step.vehicle.wheels[wheel]))
      drag_kn_s_per_m += patches[wheel].surface->wading_per_m * m_per_s * step.chassis.mass_t / 4;
  }
  Vec3 force_kn = -velocity * drag_kn_s_per_m;
  // Most of the downforce comes from the ground being near.
  if (step.vehicle.steps_in_air == 0) {
    force_kn.y -= content::half_air_density_kg_per_m3 * step.spec.downforce_area_m2 * velocity.z /
                  1000 * velocity.z * (1_fx - lost_wing * step.felt(content::CarPart::spoiler));
  }
  return force_kn;
}

/// Integrates the body, the wheels and the driveline over the substeps of one step. The contact
/// patches and the body's axes stay as they were at its start, so a substep needs no geometry.
class Integrator {
 public:
  Integrator(const SimulationStep& step, ContactPatches& patches, Driveline& driveline,
             Vec3 gravity, LocalMotion motion, Fixed wetness)
      : step_(step),
        patches_(patches),
        driveline_(driveline),
        tyres_{Tyre(step, 0, patches[0], wetness), Tyre(step, 1, patches[1], wetness),
               Tyre(step, 2, patches[2], wetness), Tyre(step, 3, patches[3], wetness)},
        gravity_(gravity),
        fluid_kn_(fluid_force_kn(step, patches, motion.velocity)),
        motion_(motion) {
    for (int wheel = 0; wheel < wheel_count; ++wheel)
      rising_m_per_s_[wheel] =
          motion.velocity_at(patches[wheel].arm).y + step.vehicle.wheels[wheel].travel_m_per_s;
  }

  void run() {
    for (int substep = 0; substep < substeps_per_step; ++substep) advance();
    for (int wheel = 0; wheel < wheel_count; ++wheel) {
      tyres_[wheel].finish_step(step_);
      SimulationWheel& own = step_.vehicle.wheels[wheel];
      own.travel_m_per_s = rising_m_per_s_[wheel] - motion_.velocity_at(patches_[wheel].arm).y;
      own.speed_m_per_s = limit(own.speed_m_per_s, max_tread_m_per_s);
    }
    driveline_.finish_step();
    step_.vehicle.steering_torque_n_m =
        (tyres_[0].steering_moment() + tyres_[1].steering_moment()) * rim_n_m_per_kn_m;
  }

  [[nodiscard]] const LocalMotion& motion() const { return motion_; }
  /// Returns the mean of the substeps' motions, which moves the body.
  [[nodiscard]] LocalMotion mean_motion() const {
    return {sum_.velocity / substeps_per_step, sum_.spin / substeps_per_step};
  }

 private:
  [[nodiscard]] Fixed tread_sum_m_per_s() const {
    Fixed sum;
    for (const SimulationWheel& wheel : step_.vehicle.wheels) sum += wheel.speed_m_per_s;
    return sum;
  }

  void advance() {
    const Chassis& chassis = step_.chassis;
    const Fixed treads_before = tread_sum_m_per_s();
    std::array<Vec3, wheel_count> hubs;
    for (int wheel = 0; wheel < wheel_count; ++wheel) {
      SimulationWheel& own = step_.vehicle.wheels[wheel];
      hubs[wheel] = motion_.velocity_at(patches_[wheel].arm);
      own.travel_m_per_s = rising_m_per_s_[wheel] - hubs[wheel].y;
      own.travel_mm += mm_over_substep(own.travel_m_per_s);
      hubs[wheel].y = rising_m_per_s_[wheel];
    }
    sum_ = {sum_.velocity + motion_.velocity, sum_.spin + motion_.spin};

    Vec3 force_kn = fluid_kn_, torque;
    std::array<Fixed, wheel_count> best_braking_m_per_s;
    for (int wheel = 0; wheel < wheel_count; ++wheel) {
      const Vec3 tyre_kn = tyres_[wheel].advance(hubs[wheel]);
      best_braking_m_per_s[wheel] = tyres_[wheel].best_braking_m_per_s();
      // A wheel slides along the body's up axis, so only the spring carries force that way.
      const Vec3 on_body_kn{tyre_kn.x, suspension_force_kn(step_, wheel), tyre_kn.z};
      rising_m_per_s_[wheel] +=
          over_substep((tyre_kn.y - on_body_kn.y) * chassis.inverse_unsprung_mass + gravity_.y);
      force_kn += on_body_kn;
      torque += cross(patches_[wheel].arm, on_body_kn);
    }
    driveline_.advance(best_braking_m_per_s);

    motion_.velocity += over_substep(scaled(force_kn, chassis.inverse_mass) + gravity_);
    motion_.spin += over_substep(scaled(torque, chassis.inverse_inertia));
    // The body takes the angular momentum that the wheels lose, so braking in flight dips the nose.
    motion_.spin.x += (tread_sum_m_per_s() - treads_before) * chassis.inverse_inertia.x *
                      step_.spec.wheel_radius_m * chassis.wheel_mass_t;
  }

  const SimulationStep& step_;
  ContactPatches& patches_;
  Driveline& driveline_;
  std::array<Tyre, wheel_count> tyres_;
  Vec3 gravity_, fluid_kn_;
  LocalMotion motion_, sum_;
  /// Each wheel's own velocity along the body's up axis.
  std::array<Fixed, wheel_count> rising_m_per_s_;
};

/// Moves a body's origin by `offset`, which is in its local space.
Body about(Body body, const Axes& axes, Vec3 offset) {
  const Vec3 arm = axes.to_world(offset);
  body.velocity = body.velocity_at(arm);
  body.position += arm;
  return body;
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

void note_flight(const SimulationStep& step, const ContactPatches& patches, Vec3 velocity) {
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
      ramp(0_fx, 7_fx, -dot(velocity, patches[loaded - vehicle.wheels.begin()].normal));
  landing.position = loaded->ground.point;
  landing.velocity = step.car.body.velocity;
}

void drive_simulation(const SimulationStep& step, Controls controls) {
  SimulationState& vehicle = step.vehicle;
  const Axes axes = step.car.body.orientation.axes();
  Body body = about(step.car.body, axes, step.chassis.centre_of_mass_m);
  const LocalMotion before{axes.to_local(body.velocity), axes.to_local(body.spin)};

  apply_controls(step, select_gear(step, controls, before.forward_m_per_s()), before);
  // On the start line the car settles on its springs, with the brakes on and the clutch open.
  const bool waits = step.state.step <= 0;
  const Fixed pedal = vehicle.brake;
  if (waits) vehicle.brake = 1_fx;
  const Fixed engine_n_m = engine_torque_n_m(step, controlled_throttle(step, before));
  Driveline driveline(step, engine_n_m, waits ? 0_fx : clutch_engagement(step));
  vehicle.brake = pedal;

  ContactPatches patches = find_contact_patches(step, axes, body.position, before);
  const Fixed wetness = step.race.conditions.wetness_at(
      fraction_driven(step.stage.route, step.race, step.car.progress));
  const Vec3 gravity =
      axes.to_local(-world_up) * step.race.cheats.gravity(content::real_gravity_m_per_s2);
  Integrator integrator(step, patches, driveline, gravity, before, wetness);
  integrator.run();

  // Only changes go back to world space, because the axes are not exactly unit vectors.
  const LocalMotion mean = integrator.mean_motion();
  body.position += over_step(body.velocity + axes.to_world(mean.velocity - before.velocity));
  body.orientation = body.orientation.turned(over_step(axes.to_world(mean.spin)));
  body.velocity += axes.to_world(integrator.motion().velocity - before.velocity);
  body.spin += axes.to_world(integrator.motion().spin - before.spin);
  body.velocity.y = limit(body.velocity.y, max_body_m_per_s);
  if (may_touch_hull(step, patches)) collide_hull(step, body);
  const Axes after = body.orientation.axes();
  step.car.body = about(body, after, -step.chassis.centre_of_mass_m);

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
