#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "content/car/retirement.h"
#include "content/country.h"
#include "content/time_step.h"

namespace hairpin::game {

/// The clock stops at this time, which is also given to drivers who do not finish.
inline constexpr int max_time_cs = 60 * 60 * 100 - 1;

/// Why, where and when a car retired.
struct Stoppage {
  content::Retirement cause = content::Retirement::crash;
  int at_m = 0;
  int clock_cs = 0;

  friend bool operator==(const Stoppage&, const Stoppage&) = default;
};

/// What cost a driver time, the mildest first.
enum class Mishap : std::uint8_t { mistake, hit, spin, off };
constexpr auto enum_names(Mishap /*tag*/) { return std::array{"mistake", "hit", "spin", "off"}; }

struct TimeLoss {
  Mishap mishap = Mishap::mistake;
  int lost_cs = 0;

  friend bool operator==(const TimeLoss&, const TimeLoss&) = default;
};

/// One driver's run of a stage.
struct Timing {
  std::string driver;
  bool is_human = false;
  /// They count from the start. The last is the finish, or `max_time_cs` if there was none.
  std::vector<int> splits_cs;
  std::string car;
  std::optional<content::Country> country;
  std::optional<Stoppage> retired;
  std::optional<TimeLoss> loss;  ///< Only rivals who finished have one.

  [[nodiscard]] int time_cs() const { return splits_cs.back(); }
  [[nodiscard]] bool finished() const { return time_cs() < max_time_cs; }
  /// Returns the time at a split, if the driver is known to have reached it.
  [[nodiscard]] std::optional<int> split_cs(std::size_t split) const {
    if (split >= splits_cs.size() || splits_cs[split] == max_time_cs) return std::nullopt;
    return splits_cs[split];
  }
  /// Finishers rank by time, and the others after them by how far they came.
  [[nodiscard]] bool beats(const Timing& other) const {
    const auto rank = [](const Timing& timing) {
      return std::pair(timing.time_cs(), timing.retired ? -timing.retired->at_m : 0);
    };
    return rank(*this) < rank(other);
  }

  friend bool operator==(const Timing&, const Timing&) = default;
};

[[nodiscard]] inline Timing timing_of(std::string driver, std::span<const std::int32_t> splits_cs) {
  return {std::move(driver), false, {splits_cs.begin(), splits_cs.end()}};
}

}  // namespace hairpin::game
