#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/model/notes.h"

// Each of these returns a stage file's text with one change. All other bytes are kept, apart from
// the commas that separate the calls. `words` lose any character that could end a string or begin a
// comment.
namespace hairpin::editor {

/// Adds a call after call `index`, or as the only one if there are none.
[[nodiscard]] std::string with_call_after(const Notes& notes, std::size_t index,
                                          std::string_view words);
[[nodiscard]] std::string with_call_changed(const Notes& notes, std::size_t index,
                                            std::string_view words);
[[nodiscard]] std::string without_call(const Notes& notes, std::size_t index);
/// The calls between the two places each move by one. Comments stay on their lines.
[[nodiscard]] std::string with_call_moved(const Notes& notes, std::size_t from, std::size_t to);

/// Sets a top-level key to `value`, which is TOML. Without a value, it removes the key.
[[nodiscard]] std::string with_key(const Notes& notes, std::string_view key,
                                   const std::optional<std::string>& value);

}  // namespace hairpin::editor
