#include "scene/cameras/trackside_camera.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "core/math/floats.h"

namespace hairpin::scene {
namespace {

constexpr float max_fov_deg = 50;
constexpr float max_sight_m = 150;

/// The cost is the camera's distance, plus a penalty if it would have to rise into the tree tops.
float camera_cost_m(const content::Ground& ground, const content::TracksideCamera& camera,
                    glm::vec3 from, glm::vec3 car) {
  constexpr float max_free_rise_m = 2.5F;
  const float distance_m = glm::distance(to_float(camera.anchor), car);
  const bool sees = distance_m < max_sight_m && rise_to_see_m(ground, from, car) < max_free_rise_m;
  return sees ? distance_m : distance_m + max_sight_m;
}

/// Returns the camera's position on its dolly track, if it has one. Every third generated camera
/// moves a little way with the car.
glm::vec3 place_of(const content::TracksideCamera& camera, std::ptrdiff_t number, glm::vec3 car) {
  constexpr float own_rail_m = 4;
  const glm::vec3 position = to_float(camera.position);
  const glm::vec3 anchor = to_float(camera.anchor);
  const glm::vec3 way = glm::normalize(position - anchor + glm::vec3(0, 1e-3F, 0));
  if (camera.mount) {
    const float run = glm::smoothstep(-40.0F, 40.0F, glm::dot(anchor - car, way));
    return camera.mount->dolly ? glm::mix(position, anchor, 2 * run) : position;
  }
  const float run = glm::smoothstep(-50.0F, 30.0F, glm::dot(car - position, way));
  return number % 3 == 2 ? position + way * (own_rail_m * (run - 1)) : position;
}

gfx::Camera framing(glm::vec3 from, glm::vec3 car) {
  constexpr float framed_m = 8;
  constexpr float min_fov_deg = 5, widest_fov_deg = 68;
  const float fov_deg = glm::degrees(2 * std::atan(framed_m / 2 / glm::distance(from, car)));
  return gfx::look_at(from, car, std::clamp(fov_deg, min_fov_deg, widest_fov_deg));
}

gfx::Camera as_mounted(const content::TracksideCamera::Mount& mount, glm::vec3 from,
                       glm::vec3 car) {
  constexpr float max_zoom = 30;
  constexpr float max_shake_m = 0.06F;
  const float distance_m = glm::distance(from, car);
  const float zoom =
      std::lerp(to_float(mount.near_zoom), to_float(mount.far_zoom),
                std::min(distance_m / std::max(to_float(mount.range_m), 1.0F), 1.0F));
  const float fov_rad =
      2 * std::atan(std::tan(glm::radians(max_fov_deg / 2)) / std::clamp(zoom, 1.0F, max_zoom));
  // The shake is a function of the car's position, so a stationary car causes none.
  const float shake = std::max(1 - distance_m / std::max(to_float(mount.shake_m), 1e-3F), 0.0F);
  const glm::vec3 jolt = glm::sin(glm::vec3(2.3F, 3.1F, 1.7F) * (car.x + car.z));
  return gfx::look_at(from, car + jolt * (shake * max_shake_m), glm::degrees(fov_rad));
}

/// Returns how far along the road a camera may be from a car that is between `from_m` and `to_m`.
/// The sight line must stay over the road, because anything may stand beside it. `way` is 1 if the
/// camera is ahead, and -1 if it is behind.
float sight_distance_m(const content::Route& route, float from_m, float to_m, float way) {
  constexpr float most_aside_m = 4, most_crest_m = 0.7F, step_m = 8, shortest_m = 14;
  const auto road_at = [&](float at_m) { return to_float(route.position_at(to_fixed(at_m))); };
  const auto is_clear = [&](float apart_m) {
    for (int step = 0; step * step_m < to_m - from_m; ++step) {
      const float car_m = from_m + step * step_m;
      const float camera_m = std::clamp(car_m + way * apart_m, from_m, to_m);
      const glm::vec3 off =
          road_at((car_m + camera_m) / 2) - (road_at(car_m) + road_at(camera_m)) / 2.0F;
      if (std::hypot(off.x, off.z) > most_aside_m || off.y > most_crest_m) return false;
    }
    return true;
  };
  float apart_m = 110;
  while (apart_m > shortest_m && !is_clear(apart_m)) apart_m *= 0.85F;
  return apart_m;
}

/// Returns nothing if the stage has cameras of its own, or if the car has left the route.
std::optional<glm::vec3> tracking_camera_place(const content::Stage& stage, glm::vec3 car,
                                               float at_m) {
  constexpr float height_m = 2.7F, most_astray_m = 25;
  const content::Route& route = stage.route;
  if (!stage.plan) return {};
  const Fixed lap_m = to_fixed(route.loop ? std::fmod(at_m, to_float(route.length_m)) : at_m);
  if (glm::distance(to_float(route.position_at(lap_m)), car) > most_astray_m) return {};
  return tracking_place(route, at_m, trackside_shot_m) + glm::vec3(0.01F, height_m, 0);
}

/// Returns the camera of the last switch that the car has passed, if there is one.
const content::TracksideCamera* switched_camera(const content::Stage& stage, float at_m) {
  const std::vector<content::CameraSwitch>& switches = stage.camera_switches;
  if (switches.empty()) return nullptr;
  const auto next = std::ranges::upper_bound(switches, stage.route.wrapped(to_fixed(at_m)), {},
                                             &content::CameraSwitch::at_m);
  if (next != switches.begin()) return &stage.cameras[(next - 1)->camera];
  return stage.route.loop ? &stage.cameras[switches.back().camera] : nullptr;
}

}  // namespace

glm::vec3 tracking_place(const content::Route& route, float at_m, float length_m) {
  const float into_m = std::fmod(std::max(at_m, 0.0F), length_m);
  // A long circuit race runs beyond the range of `Fixed`, so the laps are taken off first.
  const float start_m =
      route.loop ? std::fmod(at_m - into_m, to_float(route.length_m)) : at_m - into_m;
  const float spot_m = start_m + 0.8F * length_m, to_go_m = spot_m - start_m - into_m;
  const float sight_m = to_go_m > 0 ? sight_distance_m(route, start_m, spot_m, 1)
                                    : sight_distance_m(route, spot_m, start_m + length_m, -1);
  // It slows smoothly to a halt, and moves off as smoothly.
  const float ease_m = 0.3F * sight_m, beyond_m = std::abs(to_go_m) - sight_m;
  const float eased_m = std::clamp(beyond_m + ease_m, 0.0F, 2 * ease_m);
  const float moved_m = eased_m * eased_m / (4 * ease_m) + std::max(beyond_m - ease_m, 0.0F);
  const Fixed camera_m = to_fixed(spot_m - std::copysign(moved_m, to_go_m));

  // The outside of a bend has the longest view of it. The mean of several points smooths the track.
  constexpr int samples = 5;
  const int side = route.curvature(to_fixed(spot_m - 15), 60_fx) > 0_fx ? 1 : -1;
  glm::vec3 place{};
  for (int sample = 0; sample < samples; ++sample) {
    const Fixed along_m = camera_m + Fixed(2 * sample + 1 - samples);
    const glm::vec3 chord =
        to_float(route.position_at(along_m + 3_fx) - route.position_at(along_m - 3_fx));
    place += to_float(route.position_at(along_m)) +
             glm::cross(chord / 6.0F, {0, 1, 0}) * to_float(route.width_at(along_m) / 2 * side);
  }
  return place / float{samples};
}

float rise_to_see_m(const content::Ground& ground, glm::vec3 from, glm::vec3 car) {
  constexpr int samples = 24;
  constexpr float max_m = 20;
  constexpr float over_ground_m = 0.3F;
  float rise_m = 0;
  // The last eighth is skipped. It is the car's own road, and rising hardly helps there.
  for (int sample = 1; sample < samples * 7 / 8; ++sample) {
    const float fraction = static_cast<float>(sample) / samples;
    const glm::vec3 point = glm::mix(from, car, fraction);
    if (const auto under = ground.under(to_fixed(point)))
      rise_m =
          std::max(rise_m, (to_float(under->height_m) + over_ground_m - point.y) / (1 - fraction));
  }
  return std::min(rise_m, max_m);
}

gfx::Camera trackside_camera(const content::Stage& stage, glm::vec3 car, float at_m) {
  constexpr float foliage_clearance_m = 9;
  constexpr float grid_m = 80;  ///< A stage with no cameras gets them on a grid of this size.
  if (const auto tracking = tracking_camera_place(stage, car, at_m)) {
    gfx::Camera camera =
        framing(*tracking + glm::vec3(0, rise_to_see_m(stage.ground, *tracking, car), 0), car);
    camera.foliage_clearance_m = foliage_clearance_m;
    return camera;
  }
  const content::TracksideCamera* switched = switched_camera(stage, at_m);
  const auto cost_of = [&](const content::TracksideCamera& camera) {
    const float cost_m = camera_cost_m(stage.ground, camera,
                                       place_of(camera, &camera - stage.cameras.data(), car), car);
    // The camera that was switched to is kept for as long as it sees the car.
    return &camera == switched && cost_m < max_sight_m ? -1 : cost_m;
  };
  const content::TracksideCamera* best =
      stage.cameras.empty() ? nullptr : &*std::ranges::min_element(stage.cameras, {}, cost_of);
  const bool found = best != nullptr;
  glm::vec3 from =
      found ? place_of(*best, best - stage.cameras.data(), car)
            : glm::round(car / grid_m) * glm::vec3(grid_m, 0, grid_m) + glm::vec3(9, car.y + 2, 0);
  from.y += rise_to_see_m(stage.ground, from, car);
  gfx::Camera camera =
      found && best->mount ? as_mounted(*best->mount, from, car) : framing(from, car);
  camera.foliage_clearance_m = foliage_clearance_m;
  return camera;
}

}  // namespace hairpin::scene
