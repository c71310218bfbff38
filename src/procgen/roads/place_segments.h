#pragma once

#include "procgen/roads/segment_writer.h"

// The segments that pass through a place, which the terrain and the roadside then build.

namespace hairpin::procgen {

void write_gate(SegmentWriter& road);
/// Adds a narrow, winding passage between two banks.
void write_cutting(SegmentWriter& road);
void write_bridge(SegmentWriter& road);
void write_ford(SegmentWriter& road);
void write_tunnel(SegmentWriter& road);
void write_lakeside(SegmentWriter& road);
void write_cliff_shelf(SegmentWriter& road);
void write_village(SegmentWriter& road);
void write_farmyard(SegmentWriter& road);
void write_over_crossroads(SegmentWriter& road);
/// Runs up to a junction on the road of `from`, and turns on to the road of `to`.
void write_junction(SegmentWriter& road, const Segment& from, const Segment& to);

}  // namespace hairpin::procgen
