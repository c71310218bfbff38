#pragma once

#include <span>
#include "content/road_plan.h"
#include "sources/recorded/recorded_road.h"
#include "sources/written/note_text.h"

namespace hairpin {

/// Draws the road that the calls describe. Its route has them for its notes. `slope` is a share,
/// and with none the road follows its country's hills.
[[nodiscard]] RoadPlan draw_notes(std::span<const WrittenCall> calls, const RoadMaking& making,
                                  std::optional<Fixed> slope, const NoteFault& fail);

}  // namespace hairpin
