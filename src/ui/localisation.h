#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "content/presentation.h"
#include "core/io/storage.h"
#include "core/io/toml_value.h"
#include "core/names.h"

namespace hairpin::ui {

// All text in the menus and the HUD goes through `tr`. tools/list-phrases extracts it for
// translators.

/// Replaces the translations with those of a table of "English" = "other" pairs.
void set_translations(const TomlValue& translations);
void use_english();
/// A disc's language is named as in "cmr2:french".
[[nodiscard]] inline bool is_disc_language(std::string_view language) {
  return language.find(':') != std::string_view::npos;
}
/// Returns the names of the translations on the `disc`, which may be null, and in the user's
/// folder.
[[nodiscard]] std::vector<std::string> installed_languages(
    const Storage& storage, const content::Presentation* disc = nullptr);
/// Loads a translation, or selects English if `language` is empty. After an Error, English is in
/// use.
void load_language(const Storage& storage, const std::string& language,
                   const content::Presentation* disc = nullptr);

[[nodiscard]] std::string tr(std::string_view english);
/// Translates a format string and fills in its arguments. If the translation does not fit them, the
/// English is used.
[[nodiscard]] std::string tr_with(std::string_view english, fmt::format_args arguments);
[[nodiscard]] std::string tr(std::string_view english, const auto& first, const auto&... rest) {
  return tr_with(english, fmt::make_format_args(first, rest...));
}

}  // namespace hairpin::ui
