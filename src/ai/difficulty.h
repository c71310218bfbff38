#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/math/fixed.h"
#include "core/names.h"

namespace hairpin::ai {

/// A named stop on the scale of difficulty. Medals, prizes and the length of a rally go by these.
enum class Level : std::uint8_t { novice, intermediate, expert, champion };
constexpr auto enum_names(Level /*tag*/) {
  return std::array{"novice", "intermediate", "expert", "champion"};
}

/// How fast computer drivers are, from 0 to 100.
class Difficulty {
 public:
  static constexpr int highest = 100;

  constexpr Difficulty(Level level = Level::novice) : number_(stops[index_of(level)]) {}
  constexpr explicit Difficulty(int number) : number_(number) {
    assert(number >= 0 && number <= highest);
  }
  /// Reads a level's name, in any case, or a whole number from 0 to 100.
  [[nodiscard]] static std::optional<Difficulty> parse(std::string_view text);

  [[nodiscard]] constexpr int number() const { return number_; }
  /// Returns the named level at or below this difficulty.
  [[nodiscard]] Level level() const;
  [[nodiscard]] bool is_named() const { return *this == level(); }
  /// Returns how far it is from `level()` to the next one, from 0 to just under 1.
  [[nodiscard]] Fixed towards_next_level() const;
  /// Returns the best computer driver's `DriverProfile::pace`, from assets/rivals.toml.
  [[nodiscard]] Fixed pace() const;
  /// Returns the level's name, or the number if it lies between two levels.
  [[nodiscard]] std::string text() const;

  friend constexpr bool operator==(Difficulty, Difficulty) = default;

 private:
  /// Saved championships store numbers, so moving a stop would change what they count for.
  static constexpr std::array<int, count_of<Level>> stops{0, 50, 80, highest};

  int number_;
};

}  // namespace hairpin::ai
