#include "sim/vehicle/simulation/contact_patch.h"

#include <algorithm>

#include "core/math/noise.h"

namespace hairpin::sim {
namespace {

constexpr Fixed max_ground_slope = 1.5_fx;
constexpr Fixed flat_tyre_drop_m = 0.05_fx;
/// A wheel that leans further than this from the ground's normal is on its side.
constexpr Fixed min_upright_cosine = 0.35_fx;

/// The bumps belong to the place, so every car meets the same ones.
Fixed bump_height_m(Vec2 point, content::Surface surface) {
  constexpr std::uint64_t bump_seed = 0xb0b5;
  return content::simulation_surface(surface).bump_m * noise(bump_seed, point, 1_fx);
}

/// Updates `sample` to the ground under `point`, and returns false if there is none.
bool sample_ground(const content::Ground& ground, Vec3 point, GroundSample& sample) {
  const auto hit = ground.under(point);
  if (!hit) {
    sample.triangle = content::no_triangle;
    return false;
  }
  if (hit->triangle != sample.triangle) {
    const Vec3 normal = ground.normal_of(*hit);
    sample.gradient = -flat(normal) / std::max(normal.y, 1_fx / max_ground_slope);
  }
  sample.point = at_height(flat(point), hit->height_m + bump_height_m(flat(point), hit->surface));
  sample.triangle = hit->triangle;
  sample.surface = hit->surface;
  return true;
}

/// Returns the gradient of a plane through both samples, which is `to`'s own across the path.
Vec2 gradient_between(const GroundSample& from, const GroundSample& to) {
  constexpr Fixed min_path_m2 = 0.0004_fx;
  const Vec2 path = flat(to.point - from.point);
  const Fixed path_m2 = dot(path, path);
  if (path_m2 < min_path_m2) return to.gradient;
  const Fixed missing_m = limit(to.point.y - from.point.y - dot(to.gradient, path), 1_fx);
  const Vec2 gradient = to.gradient + path * (missing_m / path_m2);
  return {limit(gradient.x, max_ground_slope), limit(gradient.z, max_ground_slope)};
}

}  // namespace

Vec3 tread_arm(const content::SimulationSpec& spec, const SimulationState& vehicle, int wheel) {
  const SimulationWheel& own = vehicle.wheels[wheel];
  return {
      spec.track_m / (is_left_wheel(wheel) ? -2 : 2),
      vehicle.chassis.tread_y + own.travel_mm / 1000 + (own.punctured ? flat_tyre_drop_m : 0_fx),
      vehicle.chassis.axles[wheel / 2].z_m};
}

ContactPatches find_contact_patches(const SimulationStep& step, const Axes& axes,
                                    Vec3 centre_of_mass, const LocalMotion& motion) {
  constexpr Fixed max_drift_m = 0.1_fx, loose_width_m = 1_fx;
  const content::RouteSample road = step.stage.route.sample(step.car.progress.at_m);
  // The wheels point where they will half way through the step, or the tyres would lag the body.
  const Angle half_turn = Angle::from_radians(over_step(motion.spin.y) / 2);
  const std::array headings{direction_of(step.vehicle.wheel_angle + half_turn),
                            direction_of(half_turn)};
  ContactPatches patches;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    ContactPatch& patch = patches[wheel];
    GroundSample& ground = step.vehicle.wheels[wheel].ground;
    patch.arm = tread_arm(step.spec, step.vehicle, wheel);
    const Vec3 point = centre_of_mass + axes.to_world(patch.arm);
    const Vec2 drift = flat(point - ground.point);
    const bool has_moved = std::max(abs(drift.x), abs(drift.z)) > max_drift_m;
    if (has_moved || ground.triangle == content::no_triangle)
      sample_ground(step.stage.ground, point, ground);
    const GroundSample before = ground;
    const Vec3 ahead = point + over_step(axes.to_world(motion.velocity_at(patch.arm)));
    const bool found = sample_ground(step.stage.ground, ahead, ground);
    patch.surface = &content::simulation_surface(ground.surface);
    if (!found || before.triangle == content::no_triangle) continue;

    const Vec2 gradient = gradient_between(before, ground);
    const Vec3 normal = unit(at_height(-gradient, 1_fx));
    if (dot(normal, axes.up) < min_upright_cosine) continue;
    patch.normal = axes.to_local(normal);
    patch.squash_mm = limit(dot(before.point - point, normal), 5_fx) * 1000;
    patch.right = unit(cross(at_height(headings[wheel / 2], 0_fx), patch.normal));
    patch.forward = cross(patch.normal, patch.right);
    const Fixed from_middle_m = abs(cross(road.direction, flat(point - road.position)));
    patch.looseness = ramp(road.width_m / 2 - loose_width_m, road.width_m / 2, from_middle_m);
  }
  return patches;
}

}  // namespace hairpin::sim
