#pragma once

#include <array>
#include <cstdint>

#include "content/stage/surface.h"
#include "core/math/fixed.h"

namespace hairpin::content {

/// A setting with eleven positions.
struct Slider {
  static constexpr int highest = 10;

  std::uint8_t position = highest / 2;

  [[nodiscard]] constexpr Fixed interpolate(Fixed low, Fixed high) const {
    return low + Fixed::from_raw((high - low).raw() * position / highest);
  }
};

enum class Gearing : std::uint8_t { shortest, shorter, standard, longer, longest };

/// What can be adjusted on a simulation car. Stored set-ups list these in order, so new ones go
/// last.
enum class Setting : std::uint8_t {
  front_springs,
  rear_springs,
  bump_damping,
  rebound_damping,
  ride_height,
  front_bar,
  rear_bar,
  front_differential,  ///< Each differential's setting is how far it locks under power.
  centre_differential,
  rear_differential,
  torque_split,  ///< The front axle's share.
  top_speed,     ///< The final drive, as the speed at the limiter in top gear.
  brake_bias,    ///< The front axle's share.
  brake_pressure,
};

constexpr auto enum_names(Setting /*tag*/) {
  return std::array{"front-springs",     "rear-springs",       "bump-damping",
                    "rebound-damping",   "ride-height",        "front-bar",
                    "rear-bar",          "front-differential", "centre-differential",
                    "rear-differential", "torque-split",       "top-speed",
                    "brake-bias",        "brake-pressure"};
}

/// The driving aids of the simulation model.
struct Aids {
  /// It keeps the front tyres near their best slip angle, and so steers into a slide by itself.
  bool steering = false;
  bool abs = false;
  bool traction = false;
  bool clutch = false;  ///< An automatic gearbox always works the clutch too.

  friend constexpr bool operator==(Aids, Aids) = default;
};

inline constexpr Aids all_aids{true, true, true, true};
/// Computer drivers do their own steering.
inline constexpr Aids computer_aids{.abs = true, .traction = true, .clutch = true};

/// One aid, with the name that files and the command line use.
struct NamedAid {
  const char* name;
  bool Aids::* is_on;
};
inline constexpr std::array named_aids{
    NamedAid{"steering", &Aids::steering}, NamedAid{"abs", &Aids::abs},
    NamedAid{"traction", &Aids::traction}, NamedAid{"clutch", &Aids::clutch}};

[[nodiscard]] constexpr bool is_for_tarmac(Tyre tyre) {
  return tyre == Tyre::dry_tarmac || tyre == Tyre::wet_tarmac;
}

/// The driver's set-up for the car. Each handling model ignores the other's part of it.
struct CarSetup {
  Tyre tyre = Tyre::dry_gravel;
  bool automatic = true;
  bool damped_steering = false;  ///< Smooths analogue steering, which suits a stick.

  // These are for the classic model.
  Gearing gearing = Gearing::standard;
  Slider suspension;     ///< From soft to stiff.
  Slider power_split;    ///< From rear to front, with four-wheel drive.
  Slider brake_balance;  ///< From rear to front.
  Slider brake_power;
  Slider steering_sensitivity;  ///< Both models use this one.

  // These are for the simulation model.
  std::array<Slider, count_of<Setting>> settings{};
  Aids aids;
};

/// The classic model's set-up for a stage, for a driver who has chosen none.
struct DefaultSetup {
  Gearing gearing = Gearing::standard;
  Slider suspension, power_split;

  constexpr void apply_to(CarSetup& setup) const {
    setup.gearing = gearing;
    setup.suspension = suspension;
    setup.power_split = power_split;
  }
};

}  // namespace hairpin::content
