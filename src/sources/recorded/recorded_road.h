#pragma once

#include <string>
#include <string_view>

#include "sources/generated/road_plan.h"

namespace hairpin {

/// Of a longer recording, only this much is driven.
inline constexpr double longest_recorded_road_m = 25'000;

struct RecordedRoad {
  std::string name;
  RoadPlan plan;
  double recorded_m = 0;  ///< The whole track's length.
};

/// The longest track or route of a GPX file, as a tarmac stage.
[[nodiscard]] RecordedRoad plan_recorded_road(std::string_view gpx, const std::string& file_name);

}  // namespace hairpin
