#pragma once

#include "procgen/roads/segment_writer.h"

namespace hairpin::procgen {

/// These are the lengths of road before the start line and after the finish line.
inline constexpr Fixed lead_in_length_m = 60_fx;
inline constexpr Fixed run_off_length_m = 152_fx;
/// The road is at least this wide at the start and the finish.
inline constexpr Fixed min_control_width_m = 6_fx;

/// Expands a segment into bends and straights. `previous` is the segment before it.
void write_segment(SegmentWriter& road, const Segment& previous, const Segment& segment);

}  // namespace hairpin::procgen
