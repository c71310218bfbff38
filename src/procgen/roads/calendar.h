#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/content_provider.h"
#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// A built-in stage whose road is generated, but whose terrain is not yet built.
struct PlannedStage {
  std::string name;
  std::string character;  ///< One sentence about the stage. A word's stage has none.
  content::Conditions conditions;
  content::RoadPlan plan;
};

/// Lists the stages of assets/calendar.toml, in the file's order.
[[nodiscard]] std::vector<content::Listing> calendar();

/// Generates a stage of the calendar, or a new one for an id such as "sweden@friday". `id` must be
/// in lower case.
[[nodiscard]] std::optional<PlannedStage> plan_stage(std::string_view id);

}  // namespace hairpin::procgen
