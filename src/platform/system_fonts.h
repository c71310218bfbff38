#pragma once

#include <filesystem>
#include <vector>

namespace hairpin::platform {

/// Returns installed font files that may have a character, best first.
[[nodiscard]] std::vector<std::filesystem::path> system_fonts_for(char32_t character);

}  // namespace hairpin::platform
