#pragma once

#include <cstdint>

#include "content/stage/surface.h"
#include "core/math/fixed.h"

namespace hairpin::content {

/// A setting with eleven positions.
struct Slider {
  static constexpr int highest = 10;

  std::uint8_t position = highest / 2;

  [[nodiscard]] constexpr Fixed interpolate(Fixed low, Fixed high) const {
    return low + (high - low) * int{position} / highest;
  }
};

enum class Gearing : std::uint8_t { shortest, shorter, standard, longer, longest };

/// The driver's set-up for the car.
struct CarSetup {
  Tyre tyre = Tyre::dry_gravel;
  bool automatic = true;
  bool damped_steering = false;  ///< Smooths analogue steering, which suits a stick.
  Gearing gearing = Gearing::standard;
  Slider suspension;     ///< From soft to stiff.
  Slider power_split;    ///< From rear to front, with four-wheel drive.
  Slider brake_balance;  ///< From rear to front.
  Slider brake_power;
  Slider steering_sensitivity;
};

}  // namespace hairpin::content
