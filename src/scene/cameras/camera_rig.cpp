#include "scene/cameras/camera_rig.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/visuals/set_piece.h"
#include "core/math/floats.h"
#include "scene/cameras/director.h"
#include "scene/cameras/opening_flight.h"
#include "scene/cameras/trackside_camera.h"

namespace hairpin::scene {
namespace {

constexpr glm::vec3 straight_up{0, 1, 0};
constexpr float trailing_ease = 0.15F;  ///< In 40 ms.
constexpr float ground_clearance_m = 0.6F;
constexpr float change_s = 0.5F;
constexpr float fly_in_s = 3.2F;
/// An intro plays for this many times as long as the blend that follows it.
constexpr float intro_lead = 2.5F;
constexpr float intro_s = 4.2F;

gfx::Camera mounted(glm::vec3 origin, glm::quat axes, glm::vec3 offset, float down_deg,
                    float fov_deg, float near_m = 0.3F) {
  return {.position = origin + axes * offset,
          .orientation = axes * glm::angleAxis(glm::radians(-down_deg), glm::vec3(1, 0, 0)),
          .vertical_fov_rad = glm::radians(fov_deg),
          .near_m = near_m};
}

/// A simulation car yaws too slowly for the camera's lag to show a slide, so the camera also turns
/// half way to the direction of travel.
glm::vec3 chase_direction(const view::CarView& car) {
  constexpr float full_m_per_s = 12;
  const float forward_m_per_s = glm::dot(car.velocity, car.forward());
  if (car.handling == content::Handling::classic || forward_m_per_s <= 0) return car.forward();
  const glm::vec3 travel = glm::normalize(car.velocity) * glm::vec3(1, 0, 1);
  return glm::normalize(car.forward() + travel * std::min(forward_m_per_s / full_m_per_s, 1.0F));
}

/// Returns the chase camera's target orientation. It takes some of the car's pitch and roll, but
/// does not follow a tumble.
glm::quat chase_orientation(const view::CarView& car, glm::quat now) {
  if (!car.tumbling)
    return glm::quatLookAt(glm::normalize(chase_direction(car) * glm::vec3(1, 0.8F, 1)),
                           glm::mix(straight_up, car.up(), 0.3F));
  const glm::vec3 way = now * glm::vec3(0, 0, -12) + car.velocity * 0.3F;
  return glm::quatLookAt(glm::normalize(glm::vec3(way.x, 0, way.z + 1e-4F)), straight_up);
}

/// Camera collision: moves the camera in front of any wall that would hide the car, and raises it
/// to keep the car in view.
void avoid_walls(const content::Stage& stage, glm::vec3 car, gfx::Camera& camera) {
  constexpr float from_wall_fraction = 0.06F;
  const Vec2 from = flat(to_fixed(car));
  const Vec2 to = flat(to_fixed(camera.position));
  float clear = 1;
  stage.wall_index.for_each_in(Rect::around(from, 0_fx).including(to), [&](std::uint32_t index) {
    const content::Wall& wall = stage.walls[index];
    if (!wall.kind.solid || to_float(wall.top_m) < camera.position.y ||
        wall.top_m - wall.bottom_m > 20_fx)
      return;
    const float near_m = to_float(dot(from - wall.a, wall.normal));
    const float far_m = to_float(dot(to - wall.a, wall.normal));
    if (near_m * far_m >= 0) return;
    const float fraction = near_m / (near_m - far_m);
    const Fixed along = nearest_fraction(wall.a, wall.b, lerp(from, to, to_fixed(fraction)));
    if (along > 0_fx && along < 1_fx)
      clear = std::min(clear, std::max(fraction - from_wall_fraction, 0.05F));
  });
  if (clear == 1) return;
  const glm::vec3 place =
      glm::mix(car, camera.position, clear) + straight_up * (4.5F * (1 - clear));
  const gfx::Camera near = gfx::look_at(place, car, 60);
  camera = {place, glm::slerp(near.orientation, camera.orientation, clear * clear * clear),
            std::lerp(near.vertical_fov_rad, camera.vertical_fov_rad, clear)};
}

bool is_outside(view::CameraKind kind) {
  return kind < view::CameraKind::bonnet || kind == view::CameraKind::front ||
         kind == view::CameraKind::back;
}

}  // namespace

void CameraRig::change_to(view::CameraKind kind) {
  last_kind_ = std::exchange(kind_, kind);
  intro_ = {};
  flies_ = false;
  const auto can_blend = [](view::CameraKind end) { return end <= view::CameraKind::cockpit; };
  blend_ = can_blend(kind_) && can_blend(last_kind_) ? 0 : 1;
  blend_per_s_ = 1 / change_s;
}

void CameraRig::fly_in() {
  last_kind_ = view::CameraKind::front;
  blend_ = is_outside(kind_) ? 0 : 1;
  blend_per_s_ = 1 / fly_in_s;
  if ((stage_.intros.empty() && !stage_.opening_flight) || !is_outside(kind_)) return;
  flies_ = stage_.opening_flight;
  if (!flies_)
    intro_ = stage_.intros[(stage_.route.points.size() + intros_shown_++) % stage_.intros.size()];
  blend_ = -intro_lead;
  blend_per_s_ = (1 + intro_lead) / intro_s;
}

void CameraRig::snap_to(const view::CarView& car) {
  trailing_ = last_trailing_ = chase_orientation(car, trailing_);
  recoveries_ = car.recoveries;
}

void CameraRig::advance(const view::CarView& car, content::TimeStep time_step) {
  step_s_ = time_step.seconds();
  const float ease = 1 - std::pow(1 - trailing_ease, time_step.fraction_of_longest());
  if (car.recoveries != recoveries_) snap_to(car);
  last_trailing_ = trailing_;
  trailing_ = glm::normalize(glm::slerp(trailing_, chase_orientation(car, trailing_), ease));
  blend_ = std::min(blend_ + blend_per_s_ * step_s_, 1.0F);
}

gfx::Camera CameraRig::camera(const view::CarView& car, float fraction, float aspect) const {
  const glm::quat trailing = glm::slerp(last_trailing_, trailing_, fraction);
  gfx::Camera camera = pose(kind_, car, trailing, aspect);
  if (blend_ < 1) {
    // The offset is blended in camera space, so the camera orbits the car and never enters it.
    const float eased = glm::smoothstep(0.0F, 1.0F, blend_ + fraction * blend_per_s_ * step_s_);
    const gfx::Camera last =
        intro_.empty() && !flies_ ? pose(last_kind_, car, trailing, aspect) : intro(car, fraction);
    const glm::vec3 offset =
        glm::mix(glm::inverse(last.orientation) * (last.position - car.position),
                 glm::inverse(camera.orientation) * (camera.position - car.position), eased);
    const glm::vec3 way =
        glm::slerp(last.orientation, camera.orientation, eased) * glm::vec3(0, 0, -1);
    camera.orientation = glm::quatLookAt(
        way, glm::mix(last.orientation * straight_up, camera.orientation * straight_up, eased));
    camera.position = car.position + camera.orientation * offset;
    camera.vertical_fov_rad = std::lerp(last.vertical_fov_rad, camera.vertical_fov_rad, eased);
  }
  if (is_outside(kind_)) avoid_walls(stage_, car.position, camera);
  if (kind_ == view::CameraKind::chase || kind_ == view::CameraKind::far) {
    // The limit keeps a tree that the car can touch from being culled.
    constexpr float max_clearance_m = 4;
    camera.foliage_clearance_m =
        std::min(glm::distance(camera.position, car.position) - car.half_size_m.z, max_clearance_m);
  }
  if (const auto ground = stage_.ground.under(
          to_fixed(glm::vec3(camera.position.x, car.position.y, camera.position.z)), 2.5_fx)) {
    const float clearance_m = is_outside(kind_) ? ground_clearance_m : camera.near_m;
    camera.position.y = std::max(camera.position.y, to_float(ground->height_m) + clearance_m);
  }
  // Its lens is so long that rising would otherwise lose the car.
  if (kind_ == view::CameraKind::front)
    camera.orientation = gfx::look_at(camera.position, car.position, 1).orientation;
  // A tall window gets a wider field of view, so that the road's edges stay in sight.
  constexpr float min_aspect = 1.25F;
  if (kind_ != view::CameraKind::map && aspect < min_aspect) {
    camera.vertical_fov_rad =
        2 * std::atan(std::tan(camera.vertical_fov_rad / 2) * min_aspect / aspect);
  }
  return camera;
}

gfx::Camera CameraRig::pose(view::CameraKind kind, const view::CarView& car, glm::quat trailing,
                            float aspect) const {
  const glm::vec3 half = car.half_size_m;
  const glm::vec3 body_lift(0, car.body_lift_m, 0);
  const float speed_fov_deg = std::min(glm::length(car.velocity), 50.0F) * 0.09F;
  switch (kind) {
    case view::CameraKind::chase:
      return mounted(car.position, trailing,
                     glm::vec3(0, chase_m.y, chase_m.x) * (1 + car.body_lift_m * 0.7F),
                     glm::degrees(std::atan2(chase_m.y, chase_m.x)) - 8, 46 + speed_fov_deg);
    case view::CameraKind::far:
      return mounted(car.position, trailing, {0, 2.7F, 10}, 7, 46 + speed_fov_deg);
    case view::CameraKind::high: return mounted(car.position, trailing, {0, 13, 9}, 45, 52);
    case view::CameraKind::bonnet:
      return mounted(car.position, car.leaning(),
                     body_lift + bonnet_eye.value_or(
                                     glm::vec3(0, (half.y - body_lift.y) * 0.72F, -half.z * 0.42F)),
                     4, 56, 0.15F);
    case view::CameraKind::bumper:
      return mounted(car.position, car.orientation, bumper_eye.value_or(glm::vec3(0, 0, -half.z)),
                     1, 58);
    case view::CameraKind::cockpit:
      return mounted(car.position, car.leaning(), body_lift + eye_ + cockpit.seat_offset_m, 5,
                     cockpit.vertical_fov_deg, 0.08F);
    case view::CameraKind::front:
      return gfx::look_at(car.position + trailing * glm::vec3(-5.6F, 0.5F, -4.3F), car.position,
                          27);
    case view::CameraKind::trackside: return trackside_camera(stage_, car.position, car.at_m);
    case view::CameraKind::helicopter: return helicopter_camera(stage_, car);
    case view::CameraKind::kerb: return kerb_camera(stage_, car);
    case view::CameraKind::wheel:
      return mounted(car.position, car.orientation,
                     {-half.x - 0.42F, -0.15F * half.y, 0.05F * half.z}, 3, 58, 0.1F);
    case view::CameraKind::map: return map(aspect);
    case view::CameraKind::back:
      return mounted(car.position, car.orientation * glm::quat(0, 0, 1, 0), {0, 1.3F, 5.5F}, 5, 52);
  }
  return {};
}

/// A countdown is shorter than an intro, so only the intro's end is shown.
gfx::Camera CameraRig::intro(const view::CarView& car, float fraction) const {
  if (flies_)
    return opening_flight_camera(stage_.route, car,
                                 1 + (blend_ + fraction * blend_per_s_ * step_s_) / intro_lead);
  const double left_s = (1 - blend_) / blend_per_s_ - fraction * step_s_;
  const double last = static_cast<double>(intro_.size() - 1);
  const double key = std::clamp(last - left_s / content::key_interval_s, 0.0, last);
  const glm::vec3 place = glm::mix(to_float(intro_[std::floor(key)]),
                                   to_float(intro_[std::ceil(key)]), key - std::floor(key));
  return gfx::look_at(car.to_world(place + glm::vec3(0.01F, 0, 0)), car.position, 50);
}

gfx::Camera CameraRig::map(float aspect) const {
  constexpr float fov_deg = 40;
  glm::vec3 low(1e9F);
  glm::vec3 high(-1e9F);
  for (const content::RoutePoint& point : stage_.route.points) {
    low = glm::min(low, to_float(point.position));
    high = glm::max(high, to_float(point.position));
  }
  constexpr float clear_of_hud = 0.68F;  // The route may fill this fraction of the view.
  // Any closer, and the route's raised line would leave the view.
  constexpr float min_span_m = 300;
  const float half_m =
      std::max({(high.x - low.x) / aspect, high.z - low.z, min_span_m}) / 2 / clear_of_hud;
  // The height is capped to keep the ground inside the far plane. The field of view widens instead.
  const float height_m =
      std::min(half_m / std::tan(glm::radians(fov_deg / 2)), gfx::Camera::far_m * 0.7F);
  const glm::vec3 middle((low.x + high.x) / 2, high.y, (low.z + high.z) / 2);
  return mounted(middle, {1, 0, 0, 0}, {0, height_m, 0}, 90,
                 2 * glm::degrees(std::atan(half_m / height_m)), 20);
}

}  // namespace hairpin::scene
