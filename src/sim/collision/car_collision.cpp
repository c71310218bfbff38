#include "sim/collision/collision.h"

#include <algorithm>
#include <array>
#include <optional>

#include "sim/collision/contact_response.h"
#include "sim/collision/rigid_body.h"
#include "sim/collision/upright_box.h"
#include "sim/damage/damage_model.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::sim {
namespace {

constexpr Fixed car_restitution = 0.2_fx;
/// The broad phase: two cars further apart than this cannot have touched during the step.
constexpr Fixed broad_phase_range_m = 14_fx;

/// The two boxes at the time of impact.
struct CarContact {
  Overlap contact;
  std::array<Vec2, 2> centres;
  Fixed depth_m;  ///< The penetration along the normal at the end of the step.
};

std::optional<CarContact> sweep_cars(const CarStep& first, const CarStep& second) {
  UprightBox a = UprightBox::around(first.car.body, first.entry.spec.half_size_m);
  const UprightBox b = UprightBox::around(second.car.body, second.entry.spec.half_size_m);
  // The sweep uses relative motion, so the velocity that the cars have in common is kept.
  const Vec2 end = a.centre;
  const Vec2 moved =
      (end - flat(first.before.position)) - (b.centre - flat(second.before.position));
  const int substeps = sweep_substeps(moved);
  for (int left = substeps - 1; left >= 0; --left) {
    a.centre = end - moved * left / substeps;
    if (const auto overlap = a.overlap(b)) {
      return CarContact{*overlap,
                        {a.centre, b.centre},
                        std::max(overlap->depth_m - dot(end - a.centre, overlap->normal), 0_fx)};
    }
  }
  return std::nullopt;
}

/// One of the two bodies in a contact.
struct ContactBody {
  ContactBody(const CarStep& own, const CarStep& other, const CarContact& touch, int which)
      : step(own),
        inertia{own.car.body.orientation.axes(),
                handling_model(own.car).gyration_m2(own.entry.spec)},
        arm(at_height(touch.contact.point - touch.centres[which], 0_fx)),
        normal(at_height(touch.contact.normal * (1 - 2 * which), 0_fx)),
        mass_fraction(other.entry.spec.mass_kg /
                      (own.entry.spec.mass_kg + other.entry.spec.mass_kg)) {}

  [[nodiscard]] Fixed closing_m_per_s() const {
    return -dot(step.car.body.velocity_at(arm), normal);
  }
  [[nodiscard]] Fixed inverse_mass() const {
    return inverse_mass_at(inertia, arm, normal) * mass_fraction;
  }

  void resolve(Fixed impulse, Fixed depth_m) const {
    Body& body = step.car.body;
    body.position += normal * (depth_m * mass_fraction);
    const Fixed delta_v = impulse * mass_fraction;
    apply_impulse(body, inertia, arm, normal * delta_v);
    limit_spin(body, inertia.gyration_m2);
    body.velocity.y += handling_model(step.car).on_impact(step, Collider::car, normal, delta_v);
    apply_impact_damage(step, {body.position + arm, normal, delta_v});
  }

  const CarStep& step;
  Inertia inertia;
  Vec3 arm, normal;
  Fixed mass_fraction;  ///< The lighter car takes more of each impulse.
};

}  // namespace

bool collide_cars(const CarStep& first, const CarStep& second) {
  // A retired car cannot be moved, so it would block the road for the rest of the race.
  if (first.car.progress.has_retired() || second.car.progress.has_retired()) return false;
  if (distance(first.car.body.position, second.car.body.position) > broad_phase_range_m)
    return false;
  const auto touch = sweep_cars(first, second);
  if (!touch) return false;
  const ContactBody a(first, second, *touch, 0);
  const ContactBody b(second, first, *touch, 1);
  const Fixed closing_m_per_s = std::max(a.closing_m_per_s() + b.closing_m_per_s(), 0_fx);
  const Fixed restitution =
      first.race.cheats.has(content::Cheat::bouncy) ? bouncy_cheat_restitution : car_restitution;
  const Fixed impulse =
      closing_m_per_s * (1_fx + restitution) / (a.inverse_mass() + b.inverse_mass());
  a.resolve(impulse, touch->depth_m);
  b.resolve(impulse, touch->depth_m);
  return true;
}

}  // namespace hairpin::sim
