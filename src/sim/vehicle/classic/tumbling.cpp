#include "sim/vehicle/classic/tumbling.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "sim/collision/rigid_body.h"
#include "sim/damage/damage_model.h"
#include "sim/vehicle/classic/banks.h"

namespace hairpin::sim {
namespace {

// An impact trips the car above the first of each pair, and also throws it above the second.
constexpr Fixed trip_delta_v = 22.5_fx, wall_severe_delta_v = 30_fx;
constexpr Fixed obstacle_trip_delta_v = 12.5_fx, obstacle_severe_delta_v = 33.5_fx;
/// The suspension absorbs a landing up to this speed, which is more than any stage's jump gives.
constexpr Fixed absorbed_landing_m_per_s = 19_fx;

constexpr int tumble_substeps = 4;
constexpr Fixed ground_restitution = 0.3_fx;
/// A corner that lands more slowly than this does not bounce, so that the body comes to rest.
constexpr Fixed min_bounce_m_per_s = 2.5_fx;
constexpr Fixed bodywork_friction = 0.55_fx;
/// At speed, an edge sometimes digs in and flips the car, so that it tumbles and does not just
/// slide.
constexpr Fixed digging_m_per_s = 7_fx;
constexpr Fixed digging_chance = 0.3_fx;
constexpr Fixed dug_in_fraction = 0.22_fx;
/// Tyres roll easily, except into a bank, but grip sideways, which keeps a roll going.
constexpr Fixed rolling_friction = 0.1_fx;
constexpr Fixed tyre_friction = 0.7_fx;
constexpr Fixed crawl_m_per_s = 4_fx;
constexpr Fixed spin_kept_each_step = 0.99_fx;
constexpr Fixed terminal_m_per_s = 120_fx;
/// A roof is narrower and shorter than the floor.
constexpr Vec3 roof_scale{0.75_fx, 1_fx, 0.55_fx};

constexpr int min_tumbling_steps = 4;
constexpr Fixed upright_cosine = 0.94_fx;
constexpr Fixed drivable_slope_cosine = 0.88_fx;
constexpr Fixed settled_rad_per_s = 2.5_fx;
constexpr Fixed settled_clearance_m = 0.35_fx;

/// Returns the vertices of the collision hull: the corners of the floor, the waistline and the
/// roof.
std::array<Vec3, 12> hull_arms(Vec3 half_m, const Axes& axes) {
  const auto box = corner_arms(half_m, axes);
  const auto roof = corner_arms({half_m.x * roof_scale.x, half_m.y, half_m.z * roof_scale.z}, axes);
  std::array<Vec3, 12> arms;
  for (int corner = 0; corner < 4; ++corner) {
    arms[corner] = box[corner];
    arms[corner + 4] = lerp(box[corner], box[corner + 4], 0.6_fx);
    arms[corner + 8] = roof[corner + 4];
  }
  return arms;
}

/// One point of the hull that has met the ground.
struct HullContact {
  Vec3 arm, normal;
  content::Surface surface;
  Fixed closing_m_per_s;
  Fixed impulse;  ///< The impulse along the normal.
};

/// Applies Coulomb friction at `arm`, which brings its speed along `direction` towards
/// `goal_m_per_s` with an impulse of at most `max_impulse`.
void apply_friction(Body& body, const Inertia& inertia, Vec3 arm, Vec3 direction, Fixed max_impulse,
                    Fixed goal_m_per_s = {}) {
  const Fixed needed = (goal_m_per_s - dot(body.velocity_at(arm), direction)) /
                       inverse_mass_at(inertia, arm, direction);
  apply_impulse(body, inertia, arm, direction * limit(needed, max_impulse));
}

/// A wheel on the ground still steers and drives, at a crawl, so a car that has stopped on a bank
/// or in a ditch can get out.
void resolve_wheel_contact(const ClassicStep& step, const Inertia& inertia,
                           const HullContact& contact, int wheel) {
  Body& body = step.car.body;
  const ClassicState& vehicle = step.vehicle;
  const Vec2 heading = direction_of(is_front_wheel(wheel) ? vehicle.wheel_angle : Angle());
  const Vec3 along =
      unit(project_on_plane(inertia.axes.to_world(at_height(heading, 0_fx)), contact.normal));
  const Fixed grip = contact.impulse * tyre_friction;
  apply_friction(body, inertia, contact.arm, cross(along, contact.normal), grip);

  const int direction = vehicle.gear < 0 ? -1 : 1;
  if (vehicle.throttle > 0_fx && vehicle.gear != 0 && length(body.velocity) < crawl_m_per_s) {
    apply_friction(body, inertia, contact.arm, along, grip * vehicle.throttle,
                   crawl_m_per_s * direction);
  } else {
    const Fixed dug_in =
        contact.closing_m_per_s > absorbed_blow_m_per_s ? bank_steepness(contact.normal) : 0_fx;
    apply_friction(body, inertia, contact.arm, along,
                   lerp(contact.impulse * rolling_friction, grip, dug_in));
  }
  const Vec3 point = body.position + contact.arm;
  apply_bank_damage(step, point, contact.normal, contact.surface, contact.closing_m_per_s);
  apply_landing_damage(step, point, contact.closing_m_per_s);
}

void resolve_bodywork_contact(const ClassicStep& step, const Inertia& inertia,
                              const HullContact& contact) {
  Body& body = step.car.body;
  const Vec3 point = body.position + contact.arm;
  const Vec3 sliding = project_on_plane(body.velocity_at(contact.arm), contact.normal);
  const bool digs = length(sliding) > digging_m_per_s && step.car.random.chance(digging_chance);
  const Fixed caught_m_per_s = digs ? length(sliding) * dug_in_fraction : 0_fx;
  apply_friction(body, inertia, contact.arm, unit(sliding),
                 contact.impulse * bodywork_friction + caught_m_per_s);
  const Fixed impact_m_per_s = (contact.closing_m_per_s + caught_m_per_s) *
                               content::classic_surface(contact.surface).hardness;
  apply_impact_damage(step,
                      {point, contact.normal, impact_m_per_s, {}, content::Event::Kind::roll});

  const bool reported = !step.events.empty() &&
                        step.events.back().kind == content::Event::Kind::plough &&
                        step.events.back().time_cs == step.state.time_cs();
  if (reported || length(sliding) < min_bounce_m_per_s) return;
  content::Event& plough = step.report(content::Event::Kind::plough);
  plough.position = point;
  plough.strength = ramp(0_fx, 40_fx, length(sliding));
}

void resolve_ground_contact(const ClassicStep& step, const Inertia& inertia, HullContact contact,
                            int corner) {
  Body& body = step.car.body;
  contact.closing_m_per_s = -dot(body.velocity_at(contact.arm), contact.normal);
  if (contact.closing_m_per_s <= 0_fx) return;
  const bool on_wheel = corner < wheel_count && dot(inertia.axes.up, contact.normal) > 0.7_fx;
  const Fixed restitution =
      contact.closing_m_per_s > min_bounce_m_per_s && !on_wheel ? ground_restitution : 0_fx;
  contact.impulse = contact.closing_m_per_s * (1_fx + restitution) /
                    inverse_mass_at(inertia, contact.arm, contact.normal);
  apply_impulse(body, inertia, contact.arm, contact.normal * contact.impulse);
  if (on_wheel) {
    resolve_wheel_contact(step, inertia, contact, corner);
  } else {
    resolve_bodywork_contact(step, inertia, contact);
  }
}

void collide_hull_with_ground(const ClassicStep& step) {
  constexpr Fixed step_up_m = 2_fx;
  Body& body = step.car.body;
  const Axes axes = body.orientation.axes();
  const auto arms = hull_arms(step.entry.spec.half_size_m, axes);
  Vec3 deepest_normal;
  Fixed deepest_m;
  for (std::size_t corner = 0; corner < arms.size(); ++corner) {
    const Vec3 point = body.position + arms[corner];
    const auto ground = step.stage.ground.under(point, step_up_m);
    if (!ground || ground->height_m < point.y) continue;
    const Vec3 normal = step.stage.ground.normal_of(*ground);
    resolve_ground_contact(step, {axes, classic_gyration_m2},
                           {arms[corner], normal, ground->surface}, static_cast<int>(corner));
    if (const Fixed depth_m = (ground->height_m - point.y) * normal.y; depth_m > deepest_m) {
      deepest_m = depth_m;
      deepest_normal = normal;
    }
  }
  body.position += deepest_normal * deepest_m;
  limit_spin(body, classic_gyration_m2);
}

/// It goes by the plane under the wheels, because the ground between them can be a ditch's side.
bool has_landed_upright(const ClassicStep& step) {
  const Body& body = step.car.body;
  const WheelContacts contacts =
      find_wheel_contacts(step.stage.ground, step.entry.spec, body, {}, step.vehicle);
  const Vec3 up = body.orientation.axes().up;
  if (!contacts.any_ground || up.y <= 0_fx) return false;
  const Vec3 normal = contacts.ground_normal();
  return contacts.min_clearance_m(body.position.y) < settled_clearance_m &&
         normal.y > drivable_slope_cosine && dot(up, normal) > upright_cosine &&
         length(project_on_plane(body.spin, up)) < settled_rad_per_s;
}

}  // namespace

Fixed trip_on_impact(const ClassicStep& step, Collider collider, Vec3 normal, Fixed delta_v) {
  const bool is_obstacle = collider == Collider::obstacle;
  if (step.vehicle.tumbling || delta_v <= (is_obstacle ? obstacle_trip_delta_v : trip_delta_v))
    return 0_fx;
  step.vehicle.tumbling = true;
  if (collider == Collider::car) return 0_fx;

  // The impact's torque is that of a contact below the car's centre, which trips the car.
  const bool severe = delta_v > (is_obstacle ? obstacle_severe_delta_v : wall_severe_delta_v);
  const Fixed below_centre_m = severe ? 0.2_fx : 0.16_fx;
  Body& body = step.car.body;
  const Axes axes = body.orientation.axes();
  const Vec3 impulse = normal * delta_v;
  apply_impulse(body, {axes, classic_gyration_m2}, axes.up * -below_centre_m, impulse);
  body.velocity -= impulse;
  return severe ? severe_impact_lift_m_per_s : 0_fx;
}

void tumble(const ClassicStep& step) {
  Body& body = step.car.body;
  for (int substep = 0; substep < tumble_substeps; ++substep) {
    body.velocity.y -= step.fall_delta_v() / tumble_substeps;
    body.position += content::in_classic_step(body.velocity) / tumble_substeps;
    body.orientation =
        body.orientation.turned(content::in_classic_step(body.spin) / tumble_substeps);
    collide_hull_with_ground(step);
  }
  body.velocity.y = std::max(body.velocity.y, -terminal_m_per_s);
  body.spin = body.spin * spin_kept_each_step;

  ClassicState& vehicle = step.vehicle;
  if (++vehicle.steps_tumbling >= min_tumbling_steps && has_landed_upright(step)) {
    vehicle.tumbling = false;
    vehicle.steps_tumbling = 0;
  }
}

void apply_landing_damage(const CarStep& step, Vec3 point, Fixed speed_m_per_s) {
  apply_impact_damage(
      step,
      {point, world_up, speed_m_per_s - absorbed_landing_m_per_s, {}, content::Event::Kind::roll});
}

}  // namespace hairpin::sim
