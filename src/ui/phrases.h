#pragma once

#include <fmt/format.h>

#include <string>

#include "content/table.h"

namespace hairpin {

// All that the menus and the HUD say goes through `tr`. tools/list-phrases finds it for a
// translator.

/// Replaces the translations with those of a table of "English" = "other" pairs.
void set_phrases(const Table& translations);
void use_english();

[[nodiscard]] std::string tr(std::string_view english);
/// The same with arguments for its {}. A translation that does not fit them is passed over.
[[nodiscard]] std::string tr_with(std::string_view english, fmt::format_args arguments);
[[nodiscard]] std::string tr(std::string_view english, const auto& first, const auto&... rest) {
  return tr_with(english, fmt::make_format_args(first, rest...));
}

/// Marks a phrase that is translated where it is shown.
[[nodiscard]] constexpr const char* tr_noop(const char* english) { return english; }

}  // namespace hairpin
