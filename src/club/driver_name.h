#pragma once

#include <string>

namespace hairpin::club {

/// Returns true for valid UTF-8 with no control, blank or direction-changing characters.
[[nodiscard]] bool is_visible_text(const std::string& text);

/// Returns an empty text if a driver may have the name.
[[nodiscard]] std::string why_name_is_unusable(const std::string& name);

}  // namespace hairpin::club
