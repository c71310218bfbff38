#pragma once

#include <span>
#include "content/stage/road_plan.h"
#include "import/places/recorded_road.h"
#include "import/user_files/note_text.h"

namespace hairpin::importer {

/// Builds the road that the calls describe, with the calls as its pace notes. `slope` is rise over
/// run. Without it, the road follows its country's hills. `notice` is told what has no room.
[[nodiscard]] content::RoadPlan build_road_from_notes(std::span<const WrittenCall> calls,
                                                      const RoadSettings& settings,
                                                      std::optional<Fixed> slope,
                                                      const NoteErrorHandler& fail,
                                                      const LogSink& notice = {});

}  // namespace hairpin::importer
