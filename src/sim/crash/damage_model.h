#pragma once

#include <optional>

#include "sim/car_step.h"

namespace hairpin {

/// One blow to a car, in the world's space.
struct Blow {
  Vec3 point;
  Vec3 normal;  ///< The way that the car is pushed.
  Fixed speed_m_per_s;
  std::optional<Fixed> radius_m;  ///< Of a round, upright thing. None: a flat one.
  Event::Kind kind = Event::Kind::hit;
};

/// Reports a blow, logs it, and wears the cells that it reaches and the panels over them.
void take_blow(const CarStep& step, const Blow& blow);

/// Damages a car whose floor meets the ground at `speed_m_per_s`, if that is hard enough.
void take_landing(const CarStep& step, Vec3 point, Fixed speed_m_per_s);

}  // namespace hairpin
