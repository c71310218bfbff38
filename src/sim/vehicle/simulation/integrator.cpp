#include "sim/vehicle/simulation/integrator.h"

#include <array>

#include "sim/race/progress.h"
#include "sim/vehicle/simulation/springs.h"
#include "sim/vehicle/simulation/tyre.h"

namespace hairpin::sim {
namespace {

constexpr Fixed max_tread_m_per_s = 130_fx;
/// The steering ratio and the power assistance turn a kN·m at the wheels into this at the rim.
constexpr Fixed rim_n_m_per_kn_m = 17_fx;

constexpr Vector64 scaled(const Vector64& a, const Vector64& b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}

constexpr Fixed64 sum_of(const WheelValues& values) {
  return values[0] + values[1] + values[2] + values[3];
}

/// Returns the force of the air, and of any water or snow that the wheels wade through.
Vector64 fluid_force_kn(const SimulationStep& step, const ContactPatches& patches,
                        const Vector64& velocity) {
  constexpr Fixed64 lost_wing = 0.7_fx, wrecked_body_drag = 0.25_fx;
  constexpr Fixed64 half_density = content::half_air_density_kg_per_m3;
  const Fixed64 m_per_s = length(velocity);
  const Fixed64 drag_kg_per_m = half_density * step.spec.drag_area_m2 *
                                (1_fx + wrecked_body_drag * step.felt(content::CarPart::bodywork));
  Fixed wading_per_m;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    if (step.vehicle.wheels[wheel].load_kn > 0_fx)
      wading_per_m += patches[wheel].surface->wading_per_m;
  }
  // A car that slides shows the air its side.
  const Fixed64 drag_kn_s_per_m = drag_kg_per_m * (m_per_s + abs(velocity.x)) / 1000 +
                                  m_per_s * wading_per_m * step.chassis.mass_t / wheel_count;
  Vector64 force_kn = velocity * -drag_kn_s_per_m;
  // Most of the downforce comes from the ground being near.
  if (step.vehicle.steps_in_air == 0) {
    force_kn.y -= half_density * step.spec.downforce_area_m2 * velocity.z / 1000 * velocity.z *
                  (1_fx - lost_wing * step.felt(content::CarPart::spoiler));
  }
  return force_kn;
}

/// Works on wide copies of the state. Whatever is constant over a step is worked out once.
class Integrator {
 public:
  Integrator(const SimulationStep& step, const ContactPatches& patches, Driveline& driveline,
             const Vector64& gravity, const LocalMotion& motion, Fixed wetness)
      : step_(step),
        patches_(patches),
        driveline_(driveline),
        tyres_{Tyre(step, 0, patches[0], wetness), Tyre(step, 1, patches[1], wetness),
               Tyre(step, 2, patches[2], wetness), Tyre(step, 3, patches[3], wetness)},
        springs_{Springs(step, 0), Springs(step, 1), Springs(step, 2), Springs(step, 3)},
        fall_(over_substep(gravity)),
        fluid_kn_(fluid_force_kn(step, patches, motion.velocity)),
        velocity_per_kn_(over_substep(widened(step.chassis.inverse_mass))),
        spin_per_kn_m_(over_substep(widened(step.chassis.inverse_inertia))),
        rising_per_kn_(over_substep(Fixed64(step.chassis.inverse_unsprung_mass))),
        pitch_per_tread_m_(Fixed64(step.chassis.inverse_inertia.x) * step.spec.wheel_radius_m *
                           step.chassis.wheel_mass_t),
        motion_(motion) {
    for (int wheel = 0; wheel < wheel_count; ++wheel) {
      const SimulationWheel& own = step.vehicle.wheels[wheel];
      travel_mm_[wheel] = own.travel_mm;
      rising_m_per_s_[wheel] = patches[wheel].velocity.y + own.travel_m_per_s;
      treads_m_per_s_[wheel] = own.speed_m_per_s;
    }
  }

  IntegratedMotion run() {
    LocalMotion sum;
    for (int substep = 0; substep < substeps_per_step; ++substep) {
      sum = {sum.velocity + motion_.velocity, sum.spin + motion_.spin};
      advance();
    }
    for (int wheel = 0; wheel < wheel_count; ++wheel) {
      tyres_[wheel].finish_step(step_, treads_m_per_s_[wheel]);
      SimulationWheel& own = step_.vehicle.wheels[wheel];
      own.travel_mm = travel_mm_[wheel].rounded();
      own.travel_m_per_s =
          (rising_m_per_s_[wheel] - motion_.velocity_at(patches_[wheel].arm).y).rounded();
      own.speed_m_per_s = limit(treads_m_per_s_[wheel], max_tread_m_per_s).rounded();
    }
    driveline_.finish_step();
    step_.vehicle.steering_torque_n_m =
        ((tyres_[0].steering_moment() + tyres_[1].steering_moment()) * rim_n_m_per_kn_m).rounded();
    return {motion_, {sum.velocity / substeps_per_step, sum.spin / substeps_per_step}};
  }

 private:
  void advance() {
    const Fixed64 treads_before = sum_of(treads_m_per_s_);
    // Short loops let the processor work on several wheels' roots and divisions at once.
    WheelValues travel_m_per_s;
    for (int wheel = 0; wheel < wheel_count; ++wheel) {
      const Vector64 hub = motion_.velocity_at(patches_[wheel].arm);
      travel_m_per_s[wheel] = rising_m_per_s_[wheel] - hub.y;
      travel_mm_[wheel] += mm_over_substep(travel_m_per_s[wheel]);
      tyres_[wheel].meet_ground({hub.x, rising_m_per_s_[wheel], hub.z}, treads_m_per_s_[wheel]);
    }
    for (int wheel = 0; wheel < wheel_count; ++wheel) tyres_[wheel].deflect(treads_m_per_s_[wheel]);

    Vector64 force_kn = fluid_kn_, torque;
    WheelValues best_braking_m_per_s;
    for (int wheel = 0; wheel < wheel_count; ++wheel) {
      const Vector64 tyre_kn = tyres_[wheel].force_kn();
      best_braking_m_per_s[wheel] = tyres_[wheel].best_braking_m_per_s();
      // A wheel slides along the body's up axis, so only the spring carries force that way.
      const Vector64 on_body_kn{
          tyre_kn.x,
          springs_[wheel].force_kn(travel_mm_[wheel], travel_m_per_s[wheel], travel_mm_[wheel ^ 1]),
          tyre_kn.z};
      rising_m_per_s_[wheel] += (tyre_kn.y - on_body_kn.y) * rising_per_kn_ + fall_.y;
      force_kn += on_body_kn;
      torque += cross(patches_[wheel].arm, on_body_kn);
    }
    driveline_.advance(treads_m_per_s_, best_braking_m_per_s);

    motion_.velocity += scaled(force_kn, velocity_per_kn_) + fall_;
    motion_.spin += scaled(torque, spin_per_kn_m_);
    // The body takes the angular momentum that the wheels lose, so braking in flight dips the nose.
    motion_.spin.x += (sum_of(treads_m_per_s_) - treads_before) * pitch_per_tread_m_;
  }

  const SimulationStep& step_;
  const ContactPatches& patches_;
  Driveline& driveline_;
  std::array<Tyre, wheel_count> tyres_;
  std::array<Springs, wheel_count> springs_;
  Vector64 fall_;  ///< The velocity that gravity adds in a substep.
  Vector64 fluid_kn_;
  // These are the changes of speed that a unit of force or torque makes in a substep.
  Vector64 velocity_per_kn_, spin_per_kn_m_;
  Fixed64 rising_per_kn_;
  Fixed64 pitch_per_tread_m_;

  LocalMotion motion_;
  WheelValues travel_mm_, treads_m_per_s_;
  WheelValues rising_m_per_s_;  ///< Each wheel's own velocity along the body's up axis.
};

}  // namespace

IntegratedMotion integrate_step(const SimulationStep& step, const ContactPatches& patches,
                                Driveline& driveline, const Vector64& gravity,
                                const LocalMotion& motion) {
  const Fixed wetness = step.race.conditions.wetness_at(
      fraction_driven(step.stage.route, step.race, step.car.progress));
  return Integrator(step, patches, driveline, gravity, motion, wetness).run();
}

}  // namespace hairpin::sim
