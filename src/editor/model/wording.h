#pragma once

#include <string>
#include <string_view>

#include "content/stage/pace_note.h"

// Each of these changes one part of a call's words, and keeps the others as they were typed.
namespace hairpin::editor {

/// Uses only the side, the grade and the length of `bend`.
[[nodiscard]] std::string with_bend(std::string_view words, const content::PaceNote& bend);
/// Swaps left and right. The result is the same words if they have neither.
[[nodiscard]] std::string with_sides_swapped(std::string_view words);
/// Cycles through plain, long, very long and short.
[[nodiscard]] std::string with_next_length(std::string_view words);
/// Cycles through even, tightens and opens.
[[nodiscard]] std::string with_next_shape(std::string_view words);
/// Cycles a feature through plain, big and small.
[[nodiscard]] std::string with_next_size(std::string_view words);
[[nodiscard]] std::string with_dont_cut_toggled(std::string_view words);

/// Returns the next length for a straight, longer if `direction` is 1 and shorter if it is -1.
[[nodiscard]] int stepped_straight_m(int metres, int direction);
inline constexpr int min_straight_m = 10, max_straight_m = 10'000;

}  // namespace hairpin::editor
