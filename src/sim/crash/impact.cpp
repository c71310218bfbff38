#include "sim/crash/impact.h"

#include <algorithm>

#include "sim/crash/damage_model.h"
#include "sim/crash/rigid_body.h"

namespace hairpin {
namespace {

// A knock acts as if it came this far below the car's middle, which is what trips the car.
constexpr Fixed knock_arm_m = 0.16_fx;
constexpr Fixed hard_knock_arm_m = 0.2_fx;
constexpr Fixed sparking_m_per_s = 4_fx;

void report_scrape(const CarStep& step, Vec3 point) {
  const Fixed speed_m_per_s = length(step.car.body.velocity);
  if (speed_m_per_s < sparking_m_per_s) return;
  Event& scrape = step.report(Event::Kind::scrape);
  scrape.strength = ramp(0_fx, 30_fx, speed_m_per_s);
  scrape.position = point;
  scrape.velocity = step.car.body.velocity;
}

}  // namespace

void strike(const CarStep& step, const Overlap& contact, const Solid& solid) {
  Body& body = step.car.body;
  const Axes axes = body.orientation.axes();
  const Vec3 normal = at_height(contact.normal, 0_fx);
  const Vec3 point = at_height(contact.point, body.position.y);
  const Vec3 arm = point - body.position;
  const Fixed closing_m_per_s = -dot(body.velocity_at(arm), normal);
  if (closing_m_per_s <= 0_fx && dot(body.velocity, normal) >= 0_fx) return;

  const Fixed energy = kinetic_energy(body);
  const Vec3 velocity_before = body.velocity;
  const Fixed impulse =
      std::max(closing_m_per_s, 0_fx) * (1_fx + solid.bounce) / give_at(axes, arm, normal);
  apply_impulse(body, axes, arm, normal * impulse);
  // The whole car stops with its corner, so a glancing blow turns it along a wall and not into it.
  body.velocity -= normal * std::min(dot(body.velocity, normal), 0_fx);
  const Fixed stopped_m_per_s = dot(body.velocity - velocity_before, normal);
  body.velocity -= along_plane(at_height(flat(body.velocity), 0_fx), normal) * solid.friction;

  const bool knocked = stopped_m_per_s > solid.knock_m_per_s && !step.car.crash.loose;
  const bool thrown = knocked && stopped_m_per_s > solid.hard_knock_m_per_s;
  if (knocked) {
    const Vec3 push = normal * stopped_m_per_s;
    apply_impulse(body, axes, axes.up * -(thrown ? hard_knock_arm_m : knock_arm_m), push);
    body.velocity -= push;
    step.car.crash.loose = true;
  }
  limit_spin(body, energy);
  if (thrown) body.velocity.y += hard_knock_lift_m_per_s;
  if (step.race.cheats.has(Cheat::bouncy))
    body.velocity += normal * std::max(-dot(velocity_before, normal) * cheating_bounce -
                                           dot(body.velocity, normal),
                                       0_fx);

  take_blow(step, {point, normal, stopped_m_per_s / (1_fx + solid.bounce), solid.radius_m});
  if (solid.sparks) report_scrape(step, point);
}

void jolt_wheels(const CarStep& step) {
  constexpr Fixed tallest_jolt_m = 0.16_fx;
  const Fixed pace = ramp(0_fx, 10_fx, length(step.car.body.velocity));
  for (WheelState& wheel : step.car.vehicle.wheels) {
    wheel.jolt_m = tallest_jolt_m * pace * step.car.random.share();
  }
}

}  // namespace hairpin
