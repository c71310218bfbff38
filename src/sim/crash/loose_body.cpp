#include "sim/crash/loose_body.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "sim/crash/damage_model.h"
#include "sim/crash/rigid_body.h"

namespace hairpin {
namespace {

constexpr int tumble_slices = 4;
constexpr Fixed ground_bounce = 0.3_fx;
/// Slower than this a corner does not bounce, so that the body comes to rest.
constexpr Fixed least_bounce_m_per_s = 2.5_fx;
constexpr Fixed bodywork_friction = 0.55_fx;
/// At speed an edge now and then digs in and throws the car on over it, so it tumbles and does not
/// skate.
constexpr Fixed digging_m_per_s = 7_fx;
constexpr Fixed digging_chance = 0.3_fx;
constexpr Fixed dug_in_share = 0.22_fx;
/// Tyres roll easily and dig in sideways, which is what keeps a roll going.
constexpr Fixed rolling_friction = 0.1_fx;
constexpr Fixed tyre_side_friction = 0.7_fx;
constexpr Fixed spin_kept_each_step = 0.99_fx;
constexpr Fixed fastest_fall_m_per_s = 120_fx;
/// A roof is narrower and shorter than the floor.
constexpr Vec3 roof_shares{0.75_fx, 1_fx, 0.55_fx};

constexpr int least_loose_steps = 4;
constexpr Fixed upright_cosine = 0.94_fx;
constexpr Fixed drivable_slope_cosine = 0.88_fx;
constexpr Fixed settled_rad_per_s = 2.5_fx;
constexpr Fixed settled_clearance_m = 0.35_fx;

/// The corners that meet the ground: the floor's, the waist's and the roof's.
std::array<Vec3, 12> hull_arms(Vec3 half_m, const Axes& axes) {
  const auto box = corner_arms(half_m, axes);
  const auto roof =
      corner_arms({half_m.x * roof_shares.x, half_m.y, half_m.z * roof_shares.z}, axes);
  std::array<Vec3, 12> arms;
  for (int corner = 0; corner < 4; ++corner) {
    arms[corner] = box[corner];
    arms[corner + 4] = lerp(box[corner], box[corner + 4], 0.6_fx);
    arms[corner + 8] = roof[corner + 4];
  }
  return arms;
}

/// Slows the point at `arm` along `direction`, by an impulse of at most `most`.
void rub(Body& body, const Axes& axes, Vec3 arm, Vec3 direction, Fixed most) {
  const Fixed stopping = -dot(body.velocity_at(arm), direction) / give_at(axes, arm, direction);
  apply_impulse(body, axes, arm, direction * limit(stopping, most));
}

void land_on_corner(const CarStep& step, const Axes& axes, Vec3 arm, Vec3 normal, bool on_wheel) {
  Body& body = step.car.body;
  const Fixed closing_m_per_s = -dot(body.velocity_at(arm), normal);
  if (closing_m_per_s <= 0_fx) return;
  const Fixed bounce = closing_m_per_s > least_bounce_m_per_s && !on_wheel ? ground_bounce : 0_fx;
  const Fixed impulse = closing_m_per_s * (1_fx + bounce) / give_at(axes, arm, normal);
  apply_impulse(body, axes, arm, normal * impulse);
  if (on_wheel) {
    rub(body, axes, arm, unit(along_plane(axes.right, normal)), impulse * tyre_side_friction);
    rub(body, axes, arm, unit(along_plane(axes.forward, normal)), impulse * rolling_friction);
    take_landing(step, body.position + arm, closing_m_per_s);
  } else {
    const Vec3 sliding = along_plane(body.velocity_at(arm), normal);
    const bool digs = length(sliding) > digging_m_per_s && step.car.random.chance(digging_chance);
    const Fixed caught_m_per_s = digs ? length(sliding) * dug_in_share : 0_fx;
    rub(body, axes, arm, unit(sliding), impulse * bodywork_friction + caught_m_per_s);
    take_blow(
        step,
        {body.position + arm, normal, closing_m_per_s + caught_m_per_s, {}, Event::Kind::roll});
    const bool reported = !step.events.empty() && step.events.back().kind == Event::Kind::plough &&
                          step.events.back().step == step.state.step;
    if (reported || length(sliding) < least_bounce_m_per_s) return;
    Event& plough = step.report(Event::Kind::plough);
    plough.position = body.position + arm;
    plough.strength = ramp(0_fx, 40_fx, length(sliding));
  }
}

void meet_ground_loose(const CarStep& step) {
  constexpr Fixed step_up_m = 2_fx;
  Body& body = step.car.body;
  const Axes axes = body.orientation.axes();
  const auto arms = hull_arms(step.entry.spec.half_size_m, axes);
  Vec3 way_out;
  Fixed deepest_m;
  for (std::size_t corner = 0; corner < arms.size(); ++corner) {
    const Vec3 point = body.position + arms[corner];
    const auto ground = step.stage.ground.under(point, step_up_m);
    if (!ground || ground->height_m < point.y) continue;
    const Vec3 normal = step.stage.ground.normal_of(*ground);
    const bool on_wheel = corner < wheel_count && dot(axes.up, normal) > 0.7_fx;
    land_on_corner(step, axes, arms[corner], normal, on_wheel);
    if (const Fixed depth_m = (ground->height_m - point.y) * normal.y; depth_m > deepest_m) {
      deepest_m = depth_m;
      way_out = normal;
    }
  }
  body.position += way_out * deepest_m;
  limit_spin(body, Fixed::largest());
}

bool has_landed_upright(const CarStep& step) {
  const Body& body = step.car.body;
  const auto ground = step.stage.ground.under(body.position);
  if (!ground) return false;
  const Vec3 up = body.orientation.axes().up;
  const Vec3 normal = step.stage.ground.normal_of(*ground);
  const Fixed clearance_m =
      (body.position.y - ground->height_m) * normal.y - step.entry.spec.half_size_m.y;
  return clearance_m < settled_clearance_m && normal.y > drivable_slope_cosine &&
         dot(up, normal) > upright_cosine && length(along_plane(body.spin, up)) < settled_rad_per_s;
}

}  // namespace

void tumble(const CarStep& step) {
  Body& body = step.car.body;
  for (int slice = 0; slice < tumble_slices; ++slice) {
    body.velocity.y -= in_one_step(step.race.cheats.gravity()) / tumble_slices;
    body.position += in_one_step(body.velocity) / tumble_slices;
    body.orientation = body.orientation.turned(in_one_step(body.spin) / tumble_slices);
    meet_ground_loose(step);
  }
  body.velocity.y = std::max(body.velocity.y, -fastest_fall_m_per_s);
  body.spin = body.spin * spin_kept_each_step;

  CrashState& crash = step.car.crash;
  if (++crash.steps_loose >= least_loose_steps && has_landed_upright(step)) {
    crash.loose = false;
    crash.steps_loose = 0;
  }
}

}  // namespace hairpin
