#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/stage/pace_note.h"

namespace hairpin::ui {

/// One part of a call as the HUD shows it, such as "tightens" or "rocks inside".
struct NotePart {
  std::string_view pictogram;
  std::string caption, detail;  ///< The lines of text under it, in lower case.
  bool flipped = false;
  content::Side edge = content::Side::none;  ///< The side of the road that an object is on.
  content::PaceNote::Size size{};
};

/// Returns every part of a call except its distance, its warning and its bend's grade and side. The
/// most important come first.
[[nodiscard]] std::vector<NotePart> parts_of(const content::PaceNote& note);

}  // namespace hairpin::ui
