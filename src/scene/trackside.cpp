#include "scene/trackside.h"

#include <algorithm>
#include <cmath>

#include "core/floats.h"

namespace hairpin {
namespace {

constexpr float widest_lens_deg = 50;

/// How far a camera at `from` must rise to see `car` over the ground between them.
float rise_to_see_m(const Ground& ground, glm::vec3 from, glm::vec3 car) {
  constexpr int samples = 24;
  constexpr float most_m = 20;
  constexpr float over_ground_m = 0.3F;
  float rise_m = 0;
  // Rising does little for the last of the way, where the car's own road is.
  for (int sample = 1; sample < samples * 7 / 8; ++sample) {
    const float share = static_cast<float>(sample) / samples;
    const glm::vec3 point = glm::mix(from, car, share);
    if (const auto under = ground.under(to_fixed(point)))
      rise_m =
          std::max(rise_m, (to_float(under->height_m) + over_ground_m - point.y) / (1 - share));
  }
  return std::min(rise_m, most_m);
}

/// Its distance, and more if it would have to rise into the tree tops.
float unfitness_m(const Ground& ground, const TracksideCamera& camera, glm::vec3 from,
                  glm::vec3 car) {
  constexpr float easy_rise_m = 2.5F;
  constexpr float blind_m = 150;
  const float distance_m = glm::distance(to_float(camera.anchor), car);
  const bool sees = distance_m < blind_m && rise_to_see_m(ground, from, car) < easy_rise_m;
  return sees ? distance_m : distance_m + blind_m;
}

/// Where a camera is on its rail, if it has one. Every third of ours runs a little way with the
/// car.
glm::vec3 place_of(const TracksideCamera& camera, std::ptrdiff_t number, glm::vec3 car) {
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

Camera framing(glm::vec3 from, glm::vec3 car) {
  constexpr float framed_m = 8;
  constexpr float narrowest_lens_deg = 11;
  const float view_deg = glm::degrees(2 * std::atan(framed_m / 2 / glm::distance(from, car)));
  return looking(from, car, std::clamp(view_deg, narrowest_lens_deg, widest_lens_deg));
}

Camera as_mounted(const TracksideCamera::Mount& mount, glm::vec3 from, glm::vec3 car) {
  constexpr float most_zoom = 30;
  constexpr float most_shake_m = 0.06F;
  const float distance_m = glm::distance(from, car);
  const float zoom =
      std::lerp(to_float(mount.near_zoom), to_float(mount.far_zoom),
                std::min(distance_m / std::max(to_float(mount.range_m), 1.0F), 1.0F));
  const float view_rad = 2 * std::atan(std::tan(glm::radians(widest_lens_deg / 2)) /
                                       std::clamp(zoom, 1.0F, most_zoom));
  // The shake follows the car's place, so a car that stands does not cause any.
  const float shake = std::max(1 - distance_m / std::max(to_float(mount.shake_m), 1e-3F), 0.0F);
  const glm::vec3 jolt = glm::sin(glm::vec3(2.3F, 3.1F, 1.7F) * (car.x + car.z));
  return looking(from, car + jolt * (shake * most_shake_m), glm::degrees(view_rad));
}

}  // namespace

Camera trackside_camera(const Stage& stage, glm::vec3 car) {
  constexpr float clearing_m = 9;
  constexpr float grid_m = 80;  ///< Between the stand-ins on a stage that has none.
  const auto best = std::ranges::min_element(stage.cameras, {}, [&](const TracksideCamera& camera) {
    return unfitness_m(stage.ground, camera, place_of(camera, &camera - stage.cameras.data(), car),
                       car);
  });
  const bool found = best != stage.cameras.end();
  glm::vec3 from =
      found ? place_of(*best, best - stage.cameras.begin(), car)
            : glm::round(car / grid_m) * glm::vec3(grid_m, 0, grid_m) + glm::vec3(9, car.y + 2, 0);
  from.y += rise_to_see_m(stage.ground, from, car);
  Camera camera = found && best->mount ? as_mounted(*best->mount, from, car) : framing(from, car);
  camera.clearing_m = clearing_m;
  return camera;
}

}  // namespace hairpin
