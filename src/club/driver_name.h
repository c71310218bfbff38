#pragma once

#include <string>
#include <string_view>

namespace hairpin::club {

/// Returns true for valid UTF-8 with no control, invisible or direction-changing characters.
[[nodiscard]] bool is_visible_text(const std::string& text);

/// Returns an empty text if a driver may have the name.
[[nodiscard]] std::string why_name_is_unusable(const std::string& name);

/// Returns what a name looks like, without its case and spaces, and with Latin letters for the
/// Cyrillic and Greek ones that resemble them. No two drivers have the same skeleton.
[[nodiscard]] std::string name_skeleton(std::string_view name);

}  // namespace hairpin::club
