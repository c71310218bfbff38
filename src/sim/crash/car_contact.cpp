#include "sim/crash/car_contact.h"

#include <algorithm>
#include <array>
#include <optional>

#include "sim/crash/damage_model.h"
#include "sim/crash/flat_box.h"
#include "sim/crash/impact.h"
#include "sim/crash/rigid_body.h"

namespace hairpin {
namespace {

constexpr Fixed car_bounce = 0.2_fx;
constexpr Fixed car_knock_m_per_s = 22.5_fx;
/// Further apart than this, two cars cannot have met in the step.
constexpr Fixed furthest_meeting_m = 14_fx;

/// The two boxes as they first overlap in the step.
struct Meeting {
  Overlap contact;
  std::array<Vec2, 2> centres;
  Fixed depth_m;  ///< Along the contact's normal, by the end of the step.
};

std::optional<Meeting> first_meeting(const CarStep& first, const CarStep& second) {
  FlatBox a = FlatBox::around(first.car.body, first.entry.spec.half_size_m);
  const FlatBox b = FlatBox::around(second.car.body, second.entry.spec.half_size_m);
  // Only their motion against each other matters; what they share, they keep.
  const Vec2 end = a.centre;
  const Vec2 moved =
      (end - flat(first.before.position)) - (b.centre - flat(second.before.position));
  const int pieces = sweep_pieces(moved);
  for (int left = pieces - 1; left >= 0; --left) {
    a.centre = end - moved * left / pieces;
    if (const auto overlap = a.overlap(b)) {
      return Meeting{*overlap,
                     {a.centre, b.centre},
                     std::max(overlap->depth_m - dot(end - a.centre, overlap->normal), 0_fx)};
    }
  }
  return std::nullopt;
}

/// One of the two, as the contact sees it.
struct Party {
  Party(const CarStep& own, const CarStep& other, const Meeting& meeting, int which)
      : step(own),
        axes(own.car.body.orientation.axes()),
        arm(at_height(meeting.contact.point - meeting.centres[which], 0_fx)),
        normal(at_height(meeting.contact.normal * (1 - 2 * which), 0_fx)),
        share(other.entry.spec.mass_kg / (own.entry.spec.mass_kg + other.entry.spec.mass_kg)) {}

  [[nodiscard]] Fixed closing_m_per_s() const {
    return -dot(step.car.body.velocity_at(arm), normal);
  }
  [[nodiscard]] Fixed give() const { return give_at(axes, arm, normal) * share; }

  void push(Fixed impulse, Fixed depth_m) const {
    Body& body = step.car.body;
    body.position += normal * (depth_m * share);
    const Fixed felt_m_per_s = impulse * share;
    apply_impulse(body, axes, arm, normal * felt_m_per_s);
    limit_spin(body, Fixed::largest());
    if (felt_m_per_s > car_knock_m_per_s) step.car.crash.loose = true;
    take_blow(step, {body.position + arm, normal, felt_m_per_s});
  }

  const CarStep& step;
  Axes axes;
  Vec3 arm, normal;
  Fixed share;  ///< Of each push: the lighter car takes more.
};

}  // namespace

bool collide_cars(const CarStep& first, const CarStep& second) {
  if (distance(first.car.body.position, second.car.body.position) > furthest_meeting_m)
    return false;
  const auto meeting = first_meeting(first, second);
  if (!meeting) return false;
  const Party a(first, second, *meeting, 0);
  const Party b(second, first, *meeting, 1);
  const Fixed closing_m_per_s = std::max(a.closing_m_per_s() + b.closing_m_per_s(), 0_fx);
  const Fixed bounce = first.race.cheats.has(Cheat::bouncy) ? cheating_bounce : car_bounce;
  const Fixed impulse = closing_m_per_s * (1_fx + bounce) / (a.give() + b.give());
  a.push(impulse, meeting->depth_m);
  b.push(impulse, meeting->depth_m);
  return true;
}

}  // namespace hairpin
