#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/road_plan.h"
#include "sources/recorded/route_options.h"

namespace hairpin {

inline constexpr int longest_stage_m = 30'000;

/// What a road is made of, and where.
struct RoadMaking {
  Country country = Country::from_id("france");
  Surface surface = Surface::tarmac;
  Fixed width_m = 7_fx;
  std::uint64_t seed = 0;
};

/// One track of a route file, or part of it, without its stops and errors.
struct RecordedLine {
  std::string name;
  std::size_t track_number = 0;  ///< From 1; 0 for the longest, which is the default.
  std::vector<Vec3> points;  ///< Round the origin. If the file has no heights, they are invented.
  std::uint64_t seed =
      0;  ///< From the road itself, so that the file's name does not change its landscape.
  std::vector<std::string> notices;  ///< What was left out, for the user.
};

/// Throws an Error, which says what part to ask for, if that is longer than a stage.
[[nodiscard]] RecordedLine read_recorded_line(std::string_view bytes, const std::string& file_name,
                                              double from_m, std::optional<double> to_m,
                                              const RouteOptions& options = {});

/// The road along any line of points; none if less than 100 m of it is left.
[[nodiscard]] std::optional<RoadPlan> plan_line(std::vector<Vec3> points, const RoadMaking& making,
                                                int longest_m = longest_stage_m);

/// Gives a road with its points and its length the rest of a plan.
void complete_plan(RoadPlan& plan, const std::vector<bool>& crowded);

struct RecordedRoad {
  std::string name;
  std::size_t track_number = 0;  ///< As in `RecordedLine`.
  RoadPlan plan;
  std::vector<std::string> notices;
};

/// A route file as a tarmac stage. Of one that is too long, it takes the first 25 km.
[[nodiscard]] RecordedRoad plan_recorded_road(std::string_view bytes, const std::string& file_name,
                                              const RouteOptions& options = {});

}  // namespace hairpin
