#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>

#include "import/user_files/note_words.h"

namespace hairpin::importer {

/// Reads a slope or a width that the tokens begin with, such as "uphill 8%" or "4.5 m wide".
/// Returns its term and how many tokens it has.
[[nodiscard]] std::optional<std::pair<NoteTerm, std::size_t>> read_slope_or_width(
    std::span<const NoteToken> tokens);

}  // namespace hairpin::importer
