#pragma once

#include <optional>
#include <vector>

#include "procgen/roads/road_builder.h"
#include "procgen/roads/road_style.h"

namespace hairpin::procgen {

/// These are the lengths of road before the start line and after the finish line.
inline constexpr Fixed lead_in_length_m = 60_fx;
inline constexpr Fixed run_off_length_m = 152_fx;

/// One piece of a stage's road, before its geometry is generated.
struct Segment {
  SegmentKind kind = SegmentKind::fast;
  /// The scenery round it. It is empty if the kind implies its own.
  std::optional<content::Stretch::Kind> setting;
  content::Surface surface = content::Surface::gravel;
  int climb = 1;  ///< It is 1 for uphill and -1 for downhill.
};

/// Appends a segment to `builder` and returns its stretches. Its bends keep the road roughly on
/// `target_heading`.
[[nodiscard]] std::vector<content::Stretch> generate_segment(RoadBuilder& builder,
                                                             const RoadStyle& style,
                                                             const Segment& segment,
                                                             Angle target_heading, Random& random);

}  // namespace hairpin::procgen
