#include "sim/collision/contact_response.h"

#include <algorithm>

#include "sim/collision/rigid_body.h"
#include "sim/damage/damage_model.h"

namespace hairpin::sim {
namespace {

constexpr Fixed sparking_m_per_s = 4_fx;

void report_scrape(const CarStep& step, Vec3 point) {
  const Fixed speed_m_per_s = length(step.car.body.velocity);
  if (speed_m_per_s < sparking_m_per_s) return;
  content::Event& scrape = step.report(content::Event::Kind::scrape);
  scrape.strength = ramp(0_fx, 30_fx, speed_m_per_s);
  scrape.position = point;
  scrape.velocity = step.car.body.velocity;
}

}  // namespace

void resolve_static_contact(const CarStep& step, const Overlap& contact,
                            const ContactMaterial& material) {
  Body& body = step.car.body;
  const HandlingModel& model = handling_model(step.car);
  const Inertia inertia{body.orientation.axes(), model.gyration_m2(step.entry.spec)};
  const Vec3 normal = at_height(contact.normal, 0_fx);
  const Vec3 point = at_height(contact.point, body.position.y);
  const Vec3 arm = point - body.position;
  const Fixed closing_m_per_s = -dot(body.velocity_at(arm), normal);
  if (closing_m_per_s <= 0_fx && dot(body.velocity, normal) >= 0_fx) return;

  const Fixed energy = kinetic_energy(body, inertia.gyration_m2);
  const Vec3 velocity_before = body.velocity;
  const Fixed impulse = std::max(closing_m_per_s, 0_fx) * (1_fx + material.restitution) /
                        inverse_mass_at(inertia, arm, normal);
  apply_impulse(body, inertia, arm, normal * impulse);
  // The centre stops along with the corner, so a glancing impact turns the car along a wall and not
  // into it.
  body.velocity -= normal * std::min(dot(body.velocity, normal), 0_fx);
  const Fixed delta_v = dot(body.velocity - velocity_before, normal);
  body.velocity -=
      project_on_plane(at_height(flat(body.velocity), 0_fx), normal) * material.friction;

  const Fixed lift_m_per_s = model.on_impact(step, material.collider, normal, delta_v);
  limit_spin(body, inertia.gyration_m2, energy);
  body.velocity.y += lift_m_per_s;
  if (step.race.cheats.has(content::Cheat::bouncy))
    body.velocity += normal * std::max(-dot(velocity_before, normal) * bouncy_cheat_restitution -
                                           dot(body.velocity, normal),
                                       0_fx);

  apply_impact_damage(step,
                      {point, normal, delta_v / (1_fx + material.restitution), material.radius_m});
  if (material.sparks) report_scrape(step, point);
}

}  // namespace hairpin::sim
