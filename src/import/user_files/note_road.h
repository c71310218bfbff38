#pragma once

#include <span>
#include "content/stage/road_plan.h"
#include "import/places/recorded_road.h"
#include "import/user_files/note_text.h"

namespace hairpin::importer {

/// The piece of road that a call built, without the straight before it.
struct CallExtent {
  Fixed from_m, to_m;
};

/// Builds the road that the calls describe, with the calls as its pace notes. `slope` is rise over
/// run. Without it, the road follows its country's hills. `notice` is told what has no room.
/// If there are `extents`, one is added for each call but the last.
[[nodiscard]] content::RoadPlan build_road_from_notes(std::span<const WrittenCall> calls,
                                                      const RoadSettings& settings,
                                                      std::optional<Fixed> slope,
                                                      const NoteErrorHandler& fail,
                                                      const LogSink& notice = {},
                                                      std::vector<CallExtent>* extents = nullptr);

}  // namespace hairpin::importer
