#include "scene/cameras/trackside_camera.h"

#include <algorithm>
#include <cmath>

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
  constexpr float min_fov_deg = 11;
  const float fov_deg = glm::degrees(2 * std::atan(framed_m / 2 / glm::distance(from, car)));
  return gfx::look_at(from, car, std::clamp(fov_deg, min_fov_deg, max_fov_deg));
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
  const content::TracksideCamera* switched = switched_camera(stage, at_m);
  const auto best =
      std::ranges::min_element(stage.cameras, {}, [&](const content::TracksideCamera& camera) {
        const float cost_m = camera_cost_m(
            stage.ground, camera, place_of(camera, &camera - stage.cameras.data(), car), car);
        // The camera that was switched to is kept for as long as it sees the car.
        return &camera == switched && cost_m < max_sight_m ? -1 : cost_m;
      });
  const bool found = best != stage.cameras.end();
  glm::vec3 from =
      found ? place_of(*best, best - stage.cameras.begin(), car)
            : glm::round(car / grid_m) * glm::vec3(grid_m, 0, grid_m) + glm::vec3(9, car.y + 2, 0);
  from.y += rise_to_see_m(stage.ground, from, car);
  gfx::Camera camera =
      found && best->mount ? as_mounted(*best->mount, from, car) : framing(from, car);
  camera.foliage_clearance_m = foliage_clearance_m;
  return camera;
}

}  // namespace hairpin::scene
