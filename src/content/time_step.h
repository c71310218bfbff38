#pragma once

#include <cstdint>
#include <tuple>

#include "core/math/fixed.h"

namespace hairpin::content {

/// Race times are in centiseconds, because every model's step is a whole number of them.
inline constexpr int cs_per_s = 100;

[[nodiscard]] constexpr double seconds_of_cs(int time_cs) {
  return static_cast<double>(time_cs) / cs_per_s;
}

/// The fixed step of a handling model.
struct TimeStep {
  /// Every model's step divides this one. What is tuned for each step is tuned at this length.
  static constexpr int longest_cs = 4;

  std::int32_t cs = longest_cs;

  [[nodiscard]] constexpr int per_second() const { return cs_per_s / cs; }
  [[nodiscard]] constexpr float seconds() const { return static_cast<float>(cs) / cs_per_s; }
  /// Returns how many whole steps fit in a time.
  [[nodiscard]] constexpr int steps_in(int time_cs) const { return time_cs / cs; }
  /// Converts a rate per second to an amount per step. Dividing is exact, whereas 0.04_fx is not.
  template <class Quantity>
  [[nodiscard]] constexpr Quantity in_one_step(Quantity per_s) const {
    return per_s / per_second();
  }
  /// Converts a small amount for the longest step to the amount for this one.
  [[nodiscard]] constexpr Fixed scaled(Fixed per_longest_step) const {
    return per_longest_step / (longest_cs / cs);
  }
  /// Returns the step's length as a fraction of the longest.
  [[nodiscard]] constexpr float fraction_of_longest() const {
    return static_cast<float>(cs) / longest_cs;
  }

  static auto fields(auto& self) { return std::tie(self.cs); }
};

}  // namespace hairpin::content
