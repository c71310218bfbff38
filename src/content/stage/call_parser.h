#pragma once

#include <string_view>

#include "content/stage/pace_note.h"

namespace hairpin::content {

/// Reads one call in the co-driver's words, as `text_of` writes it. The words may be in any order
/// and letter case, and a grade may be a digit. The result has no place on the road. Throws an
/// Error, which names no file, for a word that the co-driver cannot say there.
[[nodiscard]] PaceNote parse_call(std::string_view text);

}  // namespace hairpin::content
