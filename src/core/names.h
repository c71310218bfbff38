#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace hairpin {

/// An enumeration's names, in its order, by which it is read and printed. Argument-dependent lookup
/// finds them in a function beside it:
///
///   constexpr auto enum_names(Side /*tag*/) { return std::array{"left", "right"}; }
template <class Enum>
inline constexpr auto names_of = enum_names(Enum{});

template <class Enum>
inline constexpr std::size_t count_of = names_of<Enum>.size();

template <class Enum>
[[nodiscard]] constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

template <class Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
  return names_of<Enum>[index_of(value)];
}

template <class Enum>
[[nodiscard]] constexpr auto all_of() {
  std::array<Enum, count_of<Enum>> values{};
  for (std::size_t index = 0; index < values.size(); ++index)
    values[index] = static_cast<Enum>(index);
  return values;
}

template <class Enum>
[[nodiscard]] constexpr std::optional<Enum> named(std::string_view name) {
  for (std::size_t index = 0; index < count_of<Enum>; ++index) {
    if (name == names_of<Enum>[index]) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

/// Marks a phrase for tools/list-phrases. The UI translates it where it is shown.
[[nodiscard]] constexpr const char* tr_noop(const char* english) { return english; }

}  // namespace hairpin
