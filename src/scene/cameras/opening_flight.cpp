#include "scene/cameras/opening_flight.h"

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"

namespace hairpin::scene {
namespace {

/// A moving average rounds off the corners between the route's points.
glm::vec3 smoothed_road_at(const content::Route& route, float at_m) {
  constexpr int range_m = 6;
  glm::vec3 sum{};
  for (int offset_m = -range_m; offset_m <= range_m; ++offset_m)
    sum += to_float(route.position_at(to_fixed(at_m + offset_m)));
  return sum / (2.0F * range_m + 1);
}

}  // namespace

gfx::Camera opening_flight_camera(const content::Route& route, const view::CarView& car,
                                  float progress) {
  constexpr float furthest_m = 110, nearest_m = 8, looks_ahead_m = 25;
  const float left = 1 - std::clamp(progress, 0.0F, 1.0F);
  const float away_m = std::lerp(nearest_m, furthest_m, left * left);
  // It ends low enough to pass under the start's gantry.
  const float height_m = std::lerp(1.4F, 5.0F, left * left);
  const glm::vec3 place = smoothed_road_at(route, car.at_m + away_m) + glm::vec3(0, height_m, 0);
  const glm::vec3 road = smoothed_road_at(route, car.at_m + std::max(away_m - looks_ahead_m, 0.0F));
  const float near_car = 1 - glm::smoothstep(looks_ahead_m, 2 * looks_ahead_m, away_m);
  return gfx::look_at(place + glm::vec3(0.01F, 0, 0), glm::mix(road, car.position, near_car), 50);
}

}  // namespace hairpin::scene
