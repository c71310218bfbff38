#pragma once

#include <array>
#include <cstdint>

#include "core/bounded_list.h"
#include "core/names.h"
#include "core/vector.h"

namespace hairpin {

/// One logged hit, in the car's own space. Dents are made from these small numbers alone, so a
/// saved or replayed car is dented exactly as the driven one was.
struct Hit {
  enum class Shape : std::uint8_t { flat, round };
  using Triple = std::array<std::int8_t, 3>;

  static constexpr Fixed point_units_per_m = 12.7_fx;
  static constexpr Fixed radius_units_per_m = 25.5_fx;

  std::uint8_t strength = 0;  ///< In 255ths of the hardest.
  Shape shape = Shape::flat;
  std::uint8_t radius = 0;  ///< Of the round thing that was hit.
  Triple normal{};          ///< In 127ths: the way that the bodywork is pushed.
  Triple up{};              ///< In 127ths: the axis of the round thing.
  Triple point{};           ///< On the car's box.

  friend constexpr bool operator==(const Hit&, const Hit&) = default;
  static auto fields(auto& self) {
    return std::tie(self.strength, self.shape, self.radius, self.normal, self.up, self.point);
  }
};

/// The strongest hits so far, oldest first.
using HitLog = BoundedList<Hit, 20>;

/// Everything that can be damaged.
enum class Panel : std::uint8_t {
  // What the service area repairs.
  gearbox,
  turbo,
  differential,
  bodywork,
  steering,
  electrics,
  exhaust,
  drive_shaft,
  front_brakes,
  rear_brakes,
  suspension_front_left,
  suspension_front_right,
  suspension_rear_left,
  suspension_rear_right,
  axle_front_left,
  axle_front_right,
  axle_rear_left,
  axle_rear_right,
  // What works loose.
  bonnet,
  rear_bumper,
  tailgate,
  spoiler,
  // What cracks and breaks.
  windscreen,
  rear_window,
  left_windows,
  right_windows,
  left_headlamp,
  right_headlamp,
  left_tail_lamp,
  right_tail_lamp,
};

inline constexpr std::size_t panel_count = index_of(Panel::right_tail_lamp) + 1;

/// A panel that can work loose does each of these in turn.
enum class Fixing : std::uint8_t { firm, swinging, hanging, lost };
enum class Glazing : std::uint8_t { whole, cracked, broken };

/// All that is wrong with a car. A copy of it carries the damage to another stage.
struct Damage {
  HitLog hits;
  std::array<Fixed, panel_count> panels{};  ///< From 0, sound, to 1, ruined.

  [[nodiscard]] Fixed of(Panel panel) const { return panels[index_of(panel)]; }
  [[nodiscard]] Fixing fixing(Panel panel) const;
  [[nodiscard]] Glazing glazing(Panel panel) const;
  /// One figure for the whole car, from 0 to 1.
  [[nodiscard]] Fixed overall() const;

  friend constexpr bool operator==(const Damage&, const Damage&) = default;
  static auto fields(auto& self) { return std::tie(self.hits, self.panels); }
};

}  // namespace hairpin
