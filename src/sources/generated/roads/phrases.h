#pragma once

#include <optional>
#include <vector>

#include "sources/generated/roads/road_pen.h"
#include "sources/generated/roads/road_style.h"

namespace hairpin {

/// The road before the start line, and after the finish.
inline constexpr Fixed lead_in_length_m = 60_fx;
inline constexpr Fixed run_off_length_m = 152_fx;

/// One entry in a stage's programme.
struct Passage {
  Phrase phrase = Phrase::fast;
  std::optional<Stretch::Kind> setting;  ///< Unless the phrase is a setting itself.
  Surface surface = Surface::gravel;
  int climb = 1;  ///< 1 uphill, -1 down.
};

/// Draws a passage with `pen`, and gives its stretches. Its bends keep the road roughly on
/// `course`.
[[nodiscard]] std::vector<Stretch> draw_passage(RoadPen& pen, const RoadStyle& style,
                                                const Passage& passage, Angle course,
                                                Random& random);

}  // namespace hairpin
