#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/catalogue.h"
#include "content/road_plan.h"

namespace hairpin {

/// One of our own stages, before its land is built.
struct PlannedStage {
  std::string name;
  Conditions conditions;
  RoadPlan plan;
};

/// Every named stage, in the championship's order.
[[nodiscard]] std::vector<Listing> calendar();

/// A stage of the calendar, or a new one for an id such as "sweden@friday". `id` is in lower case.
[[nodiscard]] std::optional<PlannedStage> plan_stage(std::string_view id);

}  // namespace hairpin
