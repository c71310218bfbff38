#pragma once

#include <cstdint>

#include "content/car/car_spec.h"
#include "core/names.h"

namespace hairpin::content {

enum class Cheat : std::uint8_t {
  mirror,  ///< This flips only the picture, sound and steering. The simulation is the same.
  low_gravity,
  monster_wheels,
  bouncy,
  rocket,
  fireball,
  faster_cars,
  aggressive_rivals,
  shiny_cars,
  all_extras,
};
constexpr auto enum_names(Cheat /*tag*/) {
  return std::array{"mirror",   "low-gravity", "monster-wheels",    "bouncy",     "rocket",
                    "fireball", "faster-cars", "aggressive-rivals", "shiny-cars", "all-extras"};
}

/// Monster wheels add this much to the half height of a car's bounding box.
inline constexpr Fixed monster_lift_m = 0.6_fx;

/// The set of cheats that are enabled.
struct Cheats {
  std::uint32_t bits = 0;

  [[nodiscard]] constexpr bool has(Cheat cheat) const {
    return (bits >> index_of(cheat) & 1U) != 0;
  }
  [[nodiscard]] constexpr bool any() const { return bits != 0; }
  constexpr void toggle(Cheat cheat) { bits ^= 1U << index_of(cheat); }

  [[nodiscard]] constexpr Fixed gravity(Fixed normal_m_per_s2) const {
    return has(Cheat::low_gravity) ? normal_m_per_s2 / 2 : normal_m_per_s2;
  }
  [[nodiscard]] CarSpec applied_to(CarSpec spec) const {
    if (has(Cheat::monster_wheels)) spec.half_size_m.y += monster_lift_m;
    if (has(Cheat::faster_cars)) spec.boost_engine();
    return spec;
  }
};

}  // namespace hairpin::content
