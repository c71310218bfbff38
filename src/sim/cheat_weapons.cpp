#include "sim/cheat_weapons.h"

#include <utility>

#include "sim/vehicle/handling_model.h"

namespace hairpin::sim {
namespace {

constexpr Fixed rocket_m_per_s2 = 31_fx;
constexpr Fixed rocket_fades_from_m_per_s = 68.9_fx;
constexpr Fixed rocket_fades_to_m_per_s = 75_fx;

constexpr Fixed fireball_m_per_s = 35_fx;  ///< This is relative to the car that throws it.
constexpr Fixed fireball_radius_m = 2.6_fx;
constexpr Fixed fireball_height_m = 0.8_fx;
constexpr Fixed fireball_lift_m_per_s = 11_fx;
constexpr Fixed fireball_roll_rad_per_s = 5_fx;
constexpr int fireball_cs = 200;

void report_flame(const CarStep& step, Vec3 position, Vec3 velocity, Fixed strength) {
  content::Event& flame = step.report(content::Event::Kind::flame);
  flame.position = position;
  flame.velocity = velocity;
  flame.strength = strength;
}

void burn_rocket(const CarStep& step) {
  Body& body = step.car.body;
  const Vec3 forward = body.orientation.axes().forward;
  const Fixed fade =
      ramp(rocket_fades_from_m_per_s, rocket_fades_to_m_per_s, length(body.velocity));
  const Fixed delta_v = step.time_step().in_one_step(rocket_m_per_s2 * (1_fx - fade));
  body.velocity += forward * delta_v;
  handling_model(step.car).on_boost(step.car, delta_v);
  report_flame(step, body.position - forward * step.entry.spec.half_size_m.z,
               body.velocity - forward * 8, 0.3_fx);
}

void fly_fireball(const CarStep& step) {
  Fireball& ball = step.car.fireball;
  --ball.steps_left;
  ball.position += step.time_step().in_one_step(ball.velocity);
  if (const auto ground = step.stage.ground.under(ball.position, 2_fx))
    ball.position.y = ground->height_m + fireball_height_m;
  report_flame(step, ball.position, ball.velocity / 2, 1_fx);
  for (CarState& other : step.state.cars) {
    if (!step.race.contact || &other == &step.car || vehicle_output(other).tumbling ||
        distance(other.body.position, ball.position) > fireball_radius_m)
      continue;
    other.body.velocity.y += fireball_lift_m_per_s;
    other.body.spin += other.body.orientation.axes().forward * fireball_roll_rad_per_s;
    handling_model(other).on_thrown(other);
    ball.steps_left = 0;
  }
}

}  // namespace

Controls run_cheat_weapons(const CarStep& step, Controls controls) {
  const content::Cheats cheats = step.race.cheats;
  if (!cheats.has(content::Cheat::rocket) && !cheats.has(content::Cheat::fireball)) return controls;
  const Body& body = step.car.body;
  const bool fired =
      controls.pulls_handbrake() && step.state.step > 0 && !vehicle_output(step.car).tumbling;
  controls.handbrake = 0;
  if (fired && cheats.has(content::Cheat::rocket)) burn_rocket(step);
  if (fired && cheats.has(content::Cheat::fireball) && step.car.fireball.steps_left == 0) {
    step.car.fireball = {body.position,
                         body.velocity + body.orientation.axes().forward * fireball_m_per_s,
                         step.time_step().steps_in(fireball_cs)};
  }
  if (step.car.fireball.steps_left > 0) fly_fireball(step);
  return controls;
}

}  // namespace hairpin::sim
