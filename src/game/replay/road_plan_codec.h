#pragma once

#include "content/stage/road_plan.h"
#include "core/io/bit_stream.h"

// Writes a generated stage's road into a replay.

namespace hairpin::game {

void write_plan(BitWriter& writer, const content::RoadPlan& plan);

/// Throws an Error for a plan that is not a valid road, so that the stage builder can trust its
/// input. `version` is that of the replay format.
[[nodiscard]] content::RoadPlan read_plan(BitReader& reader, std::uint32_t version);

}  // namespace hairpin::game
