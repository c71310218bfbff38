#pragma once

#include <array>
#include <cstdint>

#include "core/bounded_list.h"
#include "core/math/vector.h"
#include "core/names.h"

namespace hairpin::content {

/// One logged impact, quantised, in the car's local space. Dents are made from these numbers alone,
/// so a saved or replayed car is dented exactly as the driven one was.
struct Hit {
  enum class Shape : std::uint8_t { flat, round };
  using PackedVector = std::array<std::int8_t, 3>;

  static constexpr Fixed point_units_per_m = 12.7_fx;
  static constexpr Fixed radius_units_per_m = 25.5_fx;

  std::uint8_t strength = 0;  ///< In 255ths of the hardest impact.
  Shape shape = Shape::flat;
  std::uint8_t radius = 0;  ///< The radius of a round obstacle.
  PackedVector normal{};    ///< The direction in which the bodywork is pushed, in 127ths.
  PackedVector up{};        ///< The axis of a round obstacle, in 127ths.
  PackedVector point{};     ///< The contact point on the car's bounding box.

  friend constexpr bool operator==(const Hit&, const Hit&) = default;
  static auto fields(auto& self) {
    return std::tie(self.strength, self.shape, self.radius, self.normal, self.up, self.point);
  }
};

/// The strongest hits so far, oldest first.
using HitLog = BoundedList<Hit, 20>;

/// The parts of a car that can be damaged.
enum class CarPart : std::uint8_t {
  // The service area repairs these.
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
  // These work loose and fall off.
  bonnet,
  rear_bumper,
  tailgate,
  spoiler,
  // These crack and break.
  windscreen,
  rear_window,
  left_windows,
  right_windows,
  left_headlamp,
  right_headlamp,
  left_tail_lamp,
  right_tail_lamp,
};

inline constexpr std::size_t car_part_count = index_of(CarPart::right_tail_lamp) + 1;

/// The stages by which a part works loose.
enum class Attachment : std::uint8_t { firm, swinging, hanging, lost };
enum class GlassState : std::uint8_t { whole, cracked, broken };

/// A car's damage. A copy of it carries the damage to the next stage.
struct Damage {
  HitLog hits;
  std::array<Fixed, car_part_count> parts{};  ///< From 0 (intact) to 1 (destroyed).

  [[nodiscard]] Fixed of(CarPart part) const { return parts[index_of(part)]; }
  [[nodiscard]] Attachment attachment(CarPart part) const;
  [[nodiscard]] GlassState glass_state(CarPart part) const;
  /// Returns the mean damage of all parts, from 0 to 1.
  [[nodiscard]] Fixed overall() const;

  friend constexpr bool operator==(const Damage&, const Damage&) = default;
  static auto fields(auto& self) { return std::tie(self.hits, self.parts); }
};

}  // namespace hairpin::content
