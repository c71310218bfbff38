#include "scene/cameras/trackside_camera.h"

#include <algorithm>
#include <array>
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
  constexpr float min_fov_deg = 7;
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

/// Returns whether a camera would see a car at `at_m`. The sight line must stay near the road,
/// because trees may stand anywhere else.
bool sees_road_at(const content::Stage& stage, glm::vec3 from, Fixed at_m) {
  constexpr float max_from_road_m = 11, max_rise_m = 2.5F;
  const auto car_at = [&](Fixed along_m) {
    return to_float(stage.route.position_at(along_m)) + glm::vec3(0, 0.7F, 0);
  };
  const glm::vec3 car = car_at(at_m), middle = (car + from) / 2.0F;
  const Fixed half_way_m = to_fixed(glm::distance(car, middle));
  return std::min(glm::distance(car_at(at_m + half_way_m), middle),
                  glm::distance(car_at(at_m - half_way_m), middle)) < max_from_road_m &&
         rise_to_see_m(stage.ground, from, car) < max_rise_m;
}

/// Returns the generated camera that sees the longest unbroken part of the current shot's road.
/// What is left before that part and after it has one camera each.
const content::TracksideCamera* held_camera(const content::Stage& stage, float at_m) {
  constexpr int samples = 13;
  constexpr float step_m = trackside_shot_m / (samples - 1);
  const content::Route& route = stage.route;
  const float into_m = std::fmod(std::max(at_m, 0.0F), trackside_shot_m);
  const float start_m =
      route.loop ? std::fmod(at_m - into_m, to_float(route.length_m)) : at_m - into_m;
  const auto along_m = [&](int sample) { return to_fixed(start_m + step_m * sample); };
  std::array<glm::vec3, samples> road{};
  for (int sample = 0; sample < samples; ++sample)
    road[sample] = to_float(route.position_at(along_m(sample)));

  const content::TracksideCamera* best = nullptr;
  int best_first = 0, best_last = 0;
  for (const content::TracksideCamera& camera : stage.cameras) {
    const glm::vec3 from = to_float(camera.position);
    const auto distance_m = [&](glm::vec3 point) { return glm::distance(point, from); };
    const auto nearest = std::ranges::min_element(road, {}, distance_m);
    if (camera.mount || distance_m(*nearest) > step_m) continue;
    const auto sees = [&](int sample) {
      return sample >= 0 && sample < samples && distance_m(road[sample]) < max_sight_m &&
             sees_road_at(stage, from, along_m(sample));
    };
    int first = static_cast<int>(nearest - road.begin()), last = first;
    while (sees(first - 1)) --first;
    while (sees(last + 1)) ++last;
    if (last - first <= best_last - best_first) continue;
    best = &camera;
    best_first = first;
    best_last = last;
  }
  // A remainder of two steps would be too short for a shot of its own.
  const bool has_begun = best_first <= 2 || into_m >= step_m * best_first;
  const bool has_ended = best_last < samples - 3 && into_m > step_m * best_last;
  if (best == nullptr || (has_begun && !has_ended)) return best;
  const glm::vec3 middle = road[has_ended ? (best_last + samples) / 2 : best_first / 2];
  return &*std::ranges::min_element(stage.cameras, {}, [&](const content::TracksideCamera& camera) {
    return camera_cost_m(stage.ground, camera, to_float(camera.position), middle);
  });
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
  const auto cost_of = [&](const content::TracksideCamera& camera) {
    const float cost_m = camera_cost_m(stage.ground, camera,
                                       place_of(camera, &camera - stage.cameras.data(), car), car);
    // The camera that was switched to is kept for as long as it sees the car.
    return &camera == switched && cost_m < max_sight_m ? -1 : cost_m;
  };
  const content::TracksideCamera* best = switched == nullptr ? held_camera(stage, at_m) : nullptr;
  // A car that has left the road may be far from the camera that covers its place on the route.
  if (best != nullptr && glm::distance(to_float(best->position), car) > max_sight_m) best = nullptr;
  if (best == nullptr && !stage.cameras.empty())
    best = &*std::ranges::min_element(stage.cameras, {}, cost_of);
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
