#include "view/race_view.h"

#include <cmath>

namespace hairpin {

void between(const RaceView& before, const RaceView& after, float share, RaceView& result) {
  result.time_s = std::lerp(before.time_s, after.time_s, share);
  result.conditions = after.conditions;
  result.step = after.step;
  result.contact = after.contact;
  result.turntable = after.turntable;
  result.service_bay = after.service_bay;
  result.podium_place = after.podium_place;
  result.ghost = after.ghost;
  if (before.ghost && after.ghost) result.ghost = between(*before.ghost, *after.ghost, share);
  result.events.clear();
  result.cars.resize(after.cars.size());
  for (std::size_t i = 0; i < after.cars.size(); ++i) {
    result.cars[i] = between(before.cars[i], after.cars[i], share);
  }
}

}  // namespace hairpin
