#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hairpin::input {

// Files name a key by its position on a US keyboard, such as "w", "left" or "keypad-8".

[[nodiscard]] std::string key_name(std::size_t key);
/// The name may be in any letter case.
[[nodiscard]] std::optional<std::size_t> key_named(std::string_view name);

}  // namespace hairpin::input
