#pragma once

#include <fmt/format.h>

#include <string>

#include <vector>
#include "core/io/storage.h"
#include "core/io/toml_value.h"
#include "core/names.h"

namespace hairpin::ui {

// All that the menus and the HUD say goes through `tr`. tools/list-phrases finds it for a
// translator.

/// Replaces the translations with those of a table of "English" = "other" pairs.
void set_phrases(const TomlValue& translations);
void use_english();
/// Returns the names of the translations in the user's folder.
[[nodiscard]] std::vector<std::string> installed_languages(const Storage& storage);
/// Uses one of them, or English if `language` is empty. If that throws an Error, English is in use.
void load_language(const Storage& storage, const std::string& language);

[[nodiscard]] std::string tr(std::string_view english);
/// The same with arguments for its {}. A translation that does not fit them is passed over.
[[nodiscard]] std::string tr_with(std::string_view english, fmt::format_args arguments);
[[nodiscard]] std::string tr(std::string_view english, const auto& first, const auto&... rest) {
  return tr_with(english, fmt::make_format_args(first, rest...));
}

}  // namespace hairpin::ui
