#include "sim/collision/contact_response.h"

#include <algorithm>

#include "sim/collision/rigid_body.h"
#include "sim/damage/damage_model.h"

namespace hairpin::sim {
namespace {

constexpr Fixed sparking_m_per_s = 4_fx;
/// Coulomb friction: a contact takes this much speed along a face for each m/s that it takes
/// across it. Without it, a wall would steer a car round a bend at no cost.
constexpr Fixed contact_friction = 0.7_fx;

/// Slows the car along the face, and returns the speed that it lost.
Fixed rub_along(Body& body, Vec3 normal, Fixed delta_v, Fixed fraction) {
  const Vec3 along = project_on_plane(at_height(flat(body.velocity), 0_fx), normal);
  const Fixed along_m_per_s = length(along);
  const Fixed lost_m_per_s =
      std::min(along_m_per_s * fraction + delta_v * contact_friction, along_m_per_s);
  if (lost_m_per_s > 0_fx) body.velocity -= along * (lost_m_per_s / along_m_per_s);
  return lost_m_per_s;
}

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
  const Fixed rubbed_m_per_s = rub_along(body, normal, delta_v, material.friction);

  const Fixed lift_m_per_s = model.on_impact(step, material.collider, normal, delta_v);
  limit_spin(body, inertia.gyration_m2, energy);
  body.velocity.y += lift_m_per_s;
  if (step.race.cheats.has(content::Cheat::bouncy))
    body.velocity += normal * std::max(-dot(velocity_before, normal) * bouncy_cheat_restitution -
                                           dot(body.velocity, normal),
                                       0_fx);

  apply_scrape_damage(step, point, rubbed_m_per_s);
  apply_impact_damage(step,
                      {point, normal, delta_v / (1_fx + material.restitution), material.radius_m});
  if (material.sparks) report_scrape(step, point);
}

}  // namespace hairpin::sim
