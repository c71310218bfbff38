#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/road_plan.h"

namespace hairpin {

struct RecordedRoad {
  std::string name;
  RoadPlan plan;
  std::vector<std::string> notices;  ///< What was left out, for the user.
};

/// The longest track or route of a GPX file, as a tarmac stage.
[[nodiscard]] RecordedRoad plan_recorded_road(std::string_view gpx, const std::string& file_name);

}  // namespace hairpin
