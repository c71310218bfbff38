#include "sim/vehicle/simulation/hull_contact.h"

#include <algorithm>
#include <array>

#include "core/bounded_list.h"
#include "sim/collision/rigid_body.h"
#include "sim/damage/damage_model.h"

namespace hairpin::sim {
namespace {

/// A guard protects the underside, which slides more easily than bodywork and takes a harder blow.
constexpr Fixed guard_friction = 0.3_fx, shell_friction = 0.55_fx;
constexpr Fixed guarded_m_per_s = 2.5_fx;
constexpr int hull_iterations = 3;

struct HullPoint {
  Vec3 arm, normal;
  bool is_underside = false;
};

/// Returns the corners of the underside, then of the waist and of the roof, in local space.
std::array<Vec3, 12> hull_points(Vec3 half_m) {
  const std::array<Vec3, 3> rings{
      Vec3{half_m.x * 0.6_fx, underside_height_m - half_m.y, half_m.z * 0.62_fx},
      Vec3{half_m.x, -half_m.y * 0.3_fx, half_m.z * 0.97_fx},
      Vec3{half_m.x * 0.65_fx, half_m.y, half_m.z * 0.35_fx}};
  std::array<Vec3, 12> points;
  for (int point = 0; point < std::ssize(points); ++point) {
    const Vec3 ring = rings[point / 4];
    points[point] = {point % 2 == 0 ? -ring.x : ring.x, ring.y, point % 4 < 2 ? -ring.z : ring.z};
  }
  return points;
}

void resolve_hull_point(Body& body, const Inertia& inertia, const HullPoint& point) {
  const Fixed closing_m_per_s = -dot(body.velocity_at(point.arm), point.normal);
  if (closing_m_per_s <= 0_fx) return;
  const Fixed impulse = closing_m_per_s / inverse_mass_at(inertia, point.arm, point.normal);
  apply_impulse(body, inertia, point.arm, point.normal * impulse);
  const Vec3 sliding = project_on_plane(body.velocity_at(point.arm), point.normal);
  const Vec3 along = unit(sliding);
  const Fixed friction = std::min(length(sliding) / inverse_mass_at(inertia, point.arm, along),
                                  impulse * (point.is_underside ? guard_friction : shell_friction));
  apply_impulse(body, inertia, point.arm, -along * friction);
}

void report_hull_contact(const SimulationStep& step, const Body& body, const HullPoint& point) {
  constexpr int steps_between_reports = 4;
  const Vec3 velocity = body.velocity_at(point.arm);
  const Vec3 place = body.position + point.arm;
  const Fixed closing_m_per_s =
      -dot(velocity, point.normal) - (point.is_underside ? guarded_m_per_s : 0_fx);
  apply_impact_damage(step, {place, point.normal, closing_m_per_s, {}, content::Event::Kind::roll});
  if (step.state.step % steps_between_reports != 0 || length(velocity) < 3_fx) return;
  content::Event& plough = step.report(content::Event::Kind::plough);
  plough.position = place;
  plough.strength = ramp(0_fx, 40_fx, length(velocity));
}

}  // namespace

void collide_hull(const SimulationStep& step, Body& body) {
  const Inertia inertia{body.orientation.axes(), gyration_of(step.entry.spec)};
  const std::array<Vec3, 12> points = hull_points(step.entry.spec.half_size_m);
  BoundedList<HullPoint, 12> touching;
  Vec3 push;
  Fixed deepest_m;
  for (int index = 0; index < std::ssize(points); ++index) {
    const Vec3 arm = inertia.axes.to_world(points[index] - step.chassis.centre_of_mass_m);
    const auto ground = step.stage.ground.under(body.position + arm);
    if (!ground || ground->height_m < body.position.y + arm.y) continue;
    const Vec3 normal = step.stage.ground.normal_of(*ground);
    touching.push_back({arm, normal, index < 4});
    const Fixed depth_m = (ground->height_m - body.position.y - arm.y) * normal.y;
    if (depth_m <= deepest_m) continue;
    deepest_m = depth_m;
    push = normal * depth_m;
  }
  if (touching.empty()) return;

  const auto closing = [&](const HullPoint& point) {
    return -dot(body.velocity_at(point.arm), point.normal);
  };
  report_hull_contact(step, body, std::ranges::max(touching, {}, closing));
  for (int iteration = 0; iteration < hull_iterations; ++iteration) {
    for (const HullPoint& point : touching) resolve_hull_point(body, inertia, point);
  }
  limit_spin(body, inertia.gyration_m2);
  body.position += push;
}

}  // namespace hairpin::sim
