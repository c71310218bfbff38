#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <tuple>

#include "content/event.h"
#include "core/math/vector.h"

namespace hairpin::sim {

struct CarStep;

/// Accumulated damage in a 3 x 3 grid over the car, in rows from the nose, each from left to right.
using DamageZones = std::array<Fixed, 9>;

/// What the damage model keeps about one car's impacts in this race.
struct ImpactHistory {
  std::int32_t count = 0;  ///< The impacts that were hard enough to count.
  std::int32_t last_step = 0;
  Fixed last_strength;
  DamageZones zones{};

  static auto fields(auto& self) {
    return std::tie(self.count, self.last_step, self.last_strength, self.zones);
  }
};

/// One impact on a car, in world space.
struct Impact {
  Vec3 point;
  Vec3 normal;  ///< The direction in which the car is pushed.
  Fixed speed_m_per_s;
  std::optional<Fixed> radius_m;  ///< The radius of an upright cylinder, or none for a flat face.
  content::Event::Kind kind = content::Event::Kind::hit;
};

/// Reports and logs an impact, and damages the zones that it reaches and the parts in them.
void apply_impact_damage(const CarStep& step, const Impact& impact);

}  // namespace hairpin::sim
