#include "input/key_names.h"

#include <fmt/format.h>

#include "core/io/files.h"
#include "input/device_state.h"

namespace hairpin::input {
namespace {

constexpr std::size_t first_letter_key = 4;
constexpr std::string_view letter_keys = "abcdefghijklmnopqrstuvwxyz1234567890";
constexpr std::size_t first_worded_key = index_of(Key::enter);
// clang-format off
constexpr auto worded_keys = std::to_array<std::string_view>({
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left-bracket",
    "right-bracket", "backslash", "hash", "semicolon", "apostrophe", "grave", "comma", "period",
    "slash", "caps-lock",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print-screen", "scroll-lock", "pause", "insert", "home", "page-up", "delete", "end",
    "page-down", "right", "left", "down", "up",
    "num-lock", "keypad-divide", "keypad-multiply", "keypad-minus", "keypad-plus", "keypad-enter",
    "keypad-1", "keypad-2", "keypad-3", "keypad-4", "keypad-5", "keypad-6", "keypad-7", "keypad-8",
    "keypad-9", "keypad-0", "keypad-period"});
// clang-format on
constexpr std::size_t first_modifier_key = 224;
constexpr auto modifier_keys =
    std::to_array<std::string_view>({"left-ctrl", "left-shift", "left-alt", "left-meta",
                                     "right-ctrl", "right-shift", "right-alt", "right-meta"});

constexpr auto key_aliases = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"return", "enter"}, {"esc", "escape"}, {"[", "left-bracket"}, {"]", "right-bracket"}});

}  // namespace

std::string key_name(std::size_t key) {
  if (key - first_letter_key < letter_keys.size()) return {letter_keys[key - first_letter_key]};
  if (key - first_worded_key < worded_keys.size())
    return std::string(worded_keys[key - first_worded_key]);
  if (key - first_modifier_key < modifier_keys.size())
    return std::string(modifier_keys[key - first_modifier_key]);
  return fmt::format("usb-{}", key);
}

std::optional<std::size_t> key_named(std::string_view name) {
  const auto plain = [](std::string_view text) {
    std::string letters = lower_case(text);
    std::erase_if(letters,
                  [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    return letters;
  };
  std::string wanted = plain(name);
  for (const auto& [alias, meant] : key_aliases) {
    if (wanted == alias) wanted = plain(meant);
  }
  for (std::size_t key = 0; key < key_count; ++key) {
    if (plain(key_name(key)) == wanted) return key;
  }
  return std::nullopt;
}

}  // namespace hairpin::input
