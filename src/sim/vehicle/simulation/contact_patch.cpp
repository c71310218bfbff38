#include "sim/vehicle/simulation/contact_patch.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/math/random.h"

namespace hairpin::sim {
namespace {

constexpr Fixed max_ground_slope = 1.5_fx;
constexpr Fixed flat_tyre_drop_m = 0.05_fx;
/// A wheel that leans further than this from the ground's normal is on its side.
constexpr Fixed min_upright_cosine = 0.35_fx;

constexpr unsigned bump_lattice_m = 64;

/// Random heights from -128 to 127, a metre apart. A table is several times as quick as a hash.
constexpr auto bump_lattice = [] {
  std::array<std::array<std::int8_t, bump_lattice_m>, bump_lattice_m> lattice{};
  Random random{0xb0b5};
  for (auto& row : lattice) {
    for (std::int8_t& height : row) height = static_cast<std::int8_t>(random.between(-128, 127));
  }
  return lattice;
}();

/// Returns value noise from -1 to 1. The bumps belong to the place, so every car meets the same
/// ones.
Fixed64 bump_at(Vec2 point) {
  const auto corner = [&](unsigned across, unsigned down) {
    const auto& row = bump_lattice[(point.z.floor() + down) % bump_lattice_m];
    return Fixed64(1_fx / 128) * row[(point.x.floor() + across) % bump_lattice_m];
  };
  const auto eased = [](Fixed coordinate) {
    const Fixed64 fraction = Fixed::from_raw(coordinate.raw() & (Fixed::raw_one - 1));
    return fraction * fraction * (3_fx - fraction * 2);
  };
  const Fixed64 across = eased(point.x);
  return lerp(lerp(corner(0, 0), corner(1, 0), across), lerp(corner(0, 1), corner(1, 1), across),
              eased(point.z));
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
  const Fixed64 bump_m = bump_at(flat(point)) * content::simulation_surface(hit->surface).bump_m;
  sample.point = at_height(flat(point), hit->height_m + bump_m.rounded());
  sample.triangle = hit->triangle;
  sample.surface = hit->surface;
  return true;
}

/// Returns the unit normal of a plane through both points, whose gradient across the path is
/// `to`'s own.
Vector64 normal_between(Vec3 from, const GroundSample& to) {
  constexpr Fixed min_path_m2 = 0.0004_fx;
  const Vector64 own{-to.gradient.x, 1_fx, -to.gradient.z};
  const Vector64 path = widened(to.point - from);
  const Fixed64 path_m2 = path.x * path.x + path.z * path.z;
  if (path_m2 < min_path_m2) return unit(own);
  const Fixed64 missing_per_m = limit(dot(own, path), 1_fx) / path_m2;
  return unit(Vector64{limit(own.x - path.x * missing_per_m, max_ground_slope), 1_fx,
                       limit(own.z - path.z * missing_per_m, max_ground_slope)});
}

/// The middle of the road near a car, which other cars have swept clean.
class SweptLine {
 public:
  SweptLine(const content::Route& route, Fixed at_m) {
    const auto [index, fraction] = route.segment_at(at_m);
    const content::RoutePoint& from = route.points[index];
    const content::RoutePoint& to = route.points[index + 1];
    origin_ = from.position;
    right_ = unit(widened(at_height(right_of(flat(to.position - from.position)), 0_fx)));
    half_width_m_ = lerp(from.width_m, to.width_m, fraction) / 2;
  }

  [[nodiscard]] Fixed64 looseness_at(Vec3 point) const {
    constexpr Fixed loose_width_m = 1_fx;
    const Fixed64 from_edge_m = half_width_m_ - abs(dot(widened(point - origin_), right_));
    return min(max(1_fx - from_edge_m * (1_fx / loose_width_m), 0_fx), 1_fx);
  }

 private:
  Vec3 origin_;
  Vector64 right_;
  Fixed64 half_width_m_;
};

}  // namespace

Vec3 tread_arm(const content::SimulationSpec& spec, const SimulationState& vehicle, int wheel) {
  const SimulationWheel& own = vehicle.wheels[wheel];
  return {
      spec.track_m / (is_left_wheel(wheel) ? -2 : 2),
      vehicle.chassis.tread_y + own.travel_mm / 1000 + (own.punctured ? flat_tyre_drop_m : 0_fx),
      vehicle.chassis.axles[wheel / 2].z_m};
}

ContactPatches find_contact_patches(const SimulationStep& step, const Axes64& axes,
                                    Vec3 centre_of_mass, const LocalMotion& motion) {
  constexpr Fixed max_drift_m = 0.1_fx;
  // Each loop does one thing for all the wheels, so that the processor can overlap their work.
  const auto in_the_air = [&](int wheel) {
    const Vector64 arm = widened(tread_arm(step.spec, step.vehicle, wheel));
    return ContactPatch{.arm = arm, .velocity = motion.velocity_at(arm)};
  };
  ContactPatches patches{in_the_air(0), in_the_air(1), in_the_air(2), in_the_air(3)};
  std::array<Vec3, wheel_count> points, ahead;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    points[wheel] = centre_of_mass + axes.to_world(patches[wheel].arm).rounded();
    ahead[wheel] = points[wheel] + over_step(axes.to_world(patches[wheel].velocity).rounded());
  }

  std::array<std::optional<Vec3>, wheel_count> under;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    GroundSample& ground = step.vehicle.wheels[wheel].ground;
    const Vec2 drift = flat(points[wheel] - ground.point);
    const bool has_moved = std::max(abs(drift.x), abs(drift.z)) > max_drift_m;
    if (has_moved || ground.triangle == content::no_triangle)
      sample_ground(step.stage.ground, points[wheel], ground);
    if (ground.triangle != content::no_triangle) under[wheel] = ground.point;
    if (!sample_ground(step.stage.ground, ahead[wheel], ground)) under[wheel].reset();
    patches[wheel].surface = &content::simulation_surface(ground.surface);
  }

  std::array<bool, wheel_count> upright{};
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    if (!under[wheel]) continue;
    const Vector64 normal = normal_between(*under[wheel], step.vehicle.wheels[wheel].ground);
    const Vector64 local_normal = axes.to_local(normal);
    upright[wheel] = local_normal.y >= min_upright_cosine;
    if (!upright[wheel]) continue;
    patches[wheel].normal = local_normal;
    patches[wheel].squash_mm =
        limit(dot(widened(*under[wheel] - points[wheel]), normal), 5_fx) * 1000;
  }

  const SweptLine swept(step.stage.route, step.car.progress.at_m);
  // The wheels point where they will half way through the step, or the tyres would lag the body.
  const Fixed64 half_turn_rad = over_step(motion.spin.y) / 2;
  const Vec2 steered =
      direction_of(step.vehicle.wheel_angle + Angle::from_radians(half_turn_rad.rounded()));
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    if (!upright[wheel]) continue;
    ContactPatch& patch = patches[wheel];
    const Vector64 heading = is_front_wheel(wheel) ? widened(at_height(steered, 0_fx))
                                                   : Vector64{-half_turn_rad, 0_fx, -1_fx};
    patch.right = unit(cross(heading, patch.normal));
    patch.forward = cross(patch.normal, patch.right);
    patch.looseness = swept.looseness_at(points[wheel]);
  }
  return patches;
}

}  // namespace hairpin::sim
