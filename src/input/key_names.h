#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hairpin {

// Files name a key by what its place holds on a US keyboard: "w", "left", "keypad-8".

[[nodiscard]] std::string key_name(std::size_t key);
/// In any letter case.
[[nodiscard]] std::optional<std::size_t> key_named(std::string_view name);

}  // namespace hairpin
