#include "view/race_view.h"

#include <algorithm>
#include <cmath>

namespace hairpin::view {

void interpolate(const RaceView& before, const RaceView& after, float fraction, RaceView& result) {
  result.time_s = std::lerp(before.time_s, after.time_s, fraction);
  result.conditions = after.conditions;
  result.weather_keys = after.weather_keys;
  result.time_cs = after.time_cs;
  result.time_step = after.time_step;
  result.contact = after.contact;
  result.turntable = after.turntable;
  result.service_bay = after.service_bay;
  result.podium_place = after.podium_place;
  result.ghosts = after.ghosts;
  for (std::size_t i = 0; i < std::min(before.ghosts.size(), after.ghosts.size()); ++i) {
    const std::optional<CarView>&from = before.ghosts[i], &to = after.ghosts[i];
    if (from && to) result.ghosts[i] = interpolate(*from, *to, fraction, after.time_step);
  }
  result.events.clear();
  result.cars.resize(after.cars.size());
  for (std::size_t i = 0; i < after.cars.size(); ++i) {
    result.cars[i] = interpolate(before.cars[i], after.cars[i], fraction, after.time_step);
  }
}

}  // namespace hairpin::view
