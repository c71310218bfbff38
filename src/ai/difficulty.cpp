#include "ai/difficulty.h"

#include <algorithm>
#include <charconv>
#include <cstddef>

#include "core/io/files.h"
#include "core/io/toml_value.h"

namespace hairpin::ai {

std::optional<Difficulty> Difficulty::parse(std::string_view text) {
  if (const std::optional<Level> level = named<Level>(lower_case(text))) return Difficulty(*level);
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < 0 || number > highest)
    return std::nullopt;
  return Difficulty(number);
}

Level Difficulty::level() const {
  return static_cast<Level>(std::ranges::upper_bound(stops, number_) - stops.begin() - 1);
}

Fixed Difficulty::towards_next_level() const {
  if (is_named()) return 0_fx;
  const std::size_t below = index_of(level());
  return Fixed::ratio(number_ - stops[below], stops[below + 1] - stops[below]);
}

Fixed Difficulty::pace() const {
  static const auto paces = [] {
    std::array<Fixed, count_of<Level>> read;
    for (const Level each : all_of<Level>())
      read[index_of(each)] = TomlValue::from_asset("rivals.toml")["pace"][name_of(each)].fixed();
    return read;
  }();
  const std::size_t below = index_of(level());
  return is_named() ? paces[below] : lerp(paces[below], paces[below + 1], towards_next_level());
}

std::string Difficulty::text() const {
  return is_named() ? std::string(name_of(level())) : std::to_string(number_);
}

}  // namespace hairpin::ai
