#pragma once

#include "content/stage/road_plan.h"
#include "core/io/bit_stream.h"

// A generated stage's road within a replay.

namespace hairpin::game {

void write_plan(BitWriter& writer, const content::RoadPlan& plan);

/// Refuses any plan that is not a road, so that the builder can trust what it is given.
/// `version` is that of the replay format.
[[nodiscard]] content::RoadPlan read_plan(BitReader& reader, std::uint32_t version);

}  // namespace hairpin::game
