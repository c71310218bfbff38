#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/stage/road_plan.h"
#include "import/places/route_options.h"
#include "import/places/trace.h"

namespace hairpin::importer {

inline constexpr int longest_stage_m = 30'000;

/// A road's country, surface, width and landscape seed.
struct RoadSettings {
  content::Country country = content::Country::from_id("france");
  content::Surface surface = content::Surface::tarmac;
  Fixed width_m = 7_fx;
  std::uint64_t seed = 0;
};

/// One track of a route file, or part of it, with its stops and outliers removed.
struct RecordedLine {
  std::string name;
  std::size_t track_number = 0;  ///< It counts from 1. It is 0 for the longest, the default.
  /// They are centred on the origin. If the file has no heights, noise supplies them.
  std::vector<Vec3> points;
  /// It is a hash of the road, so that renaming the file does not change the landscape.
  std::uint64_t seed = 0;
  std::vector<std::string> notices;  ///< Tells the user what was left out.
};

/// Returns the track that `options` select, and fills in all of `line` except its points.
[[nodiscard]] Trace chosen_trace(std::string_view bytes, const std::string& file_name,
                                 const RouteOptions& options, RecordedLine& line);

/// Reads the part from `from_m` to `to_m`. If that is longer than a stage may be, it throws an
/// Error that suggests a shorter part.
[[nodiscard]] RecordedLine read_recorded_line(std::string_view bytes, const std::string& file_name,
                                              double from_m, std::optional<double> to_m,
                                              const RouteOptions& options = {});

/// Plans a road along any line of points. Returns nothing if less than 100 m of it is left.
[[nodiscard]] std::optional<content::RoadPlan> plan_line(std::vector<Vec3> points,
                                                         const RoadSettings& settings,
                                                         int longest_m = longest_stage_m);

/// Adds the splits, the start and the stretches to a plan whose route has its points and length.
void complete_plan(content::RoadPlan& plan, const std::vector<bool>& crowded);

struct RecordedRoad {
  std::string name;
  std::size_t track_number = 0;  ///< See `RecordedLine::track_number`.
  content::RoadPlan plan;
  std::vector<std::string> notices;
};

/// Plans a tarmac stage from a route file. If the road is too long, it takes the first 25 km.
[[nodiscard]] RecordedRoad plan_recorded_road(std::string_view bytes, const std::string& file_name,
                                              const RouteOptions& options = {});

}  // namespace hairpin::importer
