#pragma once

#include <cstdint>
#include <optional>
#include <tuple>

#include "content/event.h"
#include "core/math/vector.h"

namespace hairpin::sim {

struct CarStep;

/// What the damage model keeps about one car's impacts in this race.
struct ImpactHistory {
  std::int32_t count = 0;  ///< The impacts that were hard enough to count.
  std::int32_t last_step = 0;
  Fixed last_m_per_s;  ///< The hardest impact of the crash that `last_step` was part of.

  static auto fields(auto& self) { return std::tie(self.count, self.last_step, self.last_m_per_s); }
};

/// One impact on a car, in world space.
struct Impact {
  Vec3 point;
  Vec3 normal;  ///< The direction in which the car is pushed.
  Fixed speed_m_per_s;
  std::optional<Fixed> radius_m;  ///< The radius of an upright cylinder, or none for a flat face.
  content::Event::Kind kind = content::Event::Kind::hit;
};

/// Reports and logs an impact, and damages the parts that it reaches. A hard impact that destroys a
/// vital part retires the car.
void apply_impact_damage(const CarStep& step, const Impact& impact);

/// Wears the parts near `point`, in world space, where friction has taken `lost_m_per_s` of the
/// car's speed.
void apply_scrape_damage(const CarStep& step, Vec3 point, Fixed lost_m_per_s);

}  // namespace hairpin::sim
