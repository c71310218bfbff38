#include "sim/vehicle/simulation/hull_contact.h"

#include <algorithm>
#include <array>
#include <optional>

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

constexpr int underside_point_count = 9, hull_point_count = underside_point_count + 8;

/// Returns a grid over the underside, whose middle meets a ridge that the wheels straddle, and then
/// the corners of the waist and of the roof. They are in local space.
std::array<Vec3, hull_point_count> hull_points(Vec3 half_m) {
  const Vec3 floor{half_m.x * 0.6_fx, underside_height_m - half_m.y, half_m.z * 0.62_fx};
  const Vec3 waist{half_m.x, -half_m.y * 0.3_fx, half_m.z * 0.97_fx};
  const Vec3 roof{half_m.x * 0.65_fx, half_m.y, half_m.z * 0.35_fx};
  std::array<Vec3, hull_point_count> points;
  int count = 0;
  for (const int along : {-1, 0, 1}) {
    for (const int across : {-1, 0, 1})
      points[count++] = {floor.x * across, floor.y, floor.z * along};
  }
  for (const Vec3 ring : {waist, roof}) {
    for (const int along : {-1, 1}) {
      for (const int across : {-1, 1}) points[count++] = {ring.x * across, ring.y, ring.z * along};
    }
  }
  return points;
}

struct Penetration {
  Vec3 normal;
  Fixed depth_m;
};

/// Returns how the point at `arm` from the body's centre can leave the ground, if it is inside it.
std::optional<Penetration> penetration_at(const content::Ground& ground, Vec3 centre, Vec3 arm) {
  constexpr Fixed max_depth_per_step_m = 0.8_fx, cliff_depth_m = 0.05_fx;
  const Vec3 point = centre + arm;
  const auto hit = ground.under(point);
  if (!hit || hit->height_m < point.y) return std::nullopt;
  const Vec3 normal = ground.normal_of(*hit);
  const Fixed depth_m = (hit->height_m - point.y) * normal.y;
  if (depth_m <= max_depth_per_step_m) return Penetration{normal, depth_m};
  // A point this deep came in through a cliff's face, and must not be lifted to its top.
  const auto below_centre = ground.under(centre);
  if (below_centre && below_centre->height_m > centre.y) return Penetration{normal, depth_m};
  return Penetration{-unit(at_height(flat(arm), 0_fx)), cliff_depth_m};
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
  const std::array points = hull_points(step.entry.spec.half_size_m);
  BoundedList<HullPoint, hull_point_count> touching;
  Penetration deepest;
  for (int index = 0; index < hull_point_count; ++index) {
    const Vec3 arm = inertia.axes.to_world(points[index] - step.chassis.centre_of_mass_m);
    const auto inside = penetration_at(step.stage.ground, body.position, arm);
    if (!inside) continue;
    touching.push_back({arm, inside->normal, index < underside_point_count});
    if (inside->depth_m > deepest.depth_m) deepest = *inside;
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
  body.position += deepest.normal * deepest.depth_m;
}

}  // namespace hairpin::sim
