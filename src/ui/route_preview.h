#pragma once

#include <glm/vec2.hpp>

#include <string>
#include <vector>

#include "gfx/model.h"

namespace hairpin::ui {

/// One track of a route file, on a map with north at the top.
struct RoutePreview {
  static constexpr float map_aspect = 4.0F / 3;

  double length_m = 0;
  double map_width_m = 0;
  /// They are evenly spaced along the road, in fractions of the map from its top left corner.
  std::vector<glm::vec2> points;
  std::vector<float> heights_m;  ///< There is one for each point, or none.
  gfx::Material relief;          ///< It has no texture where there is no elevation.
  std::vector<std::string> credits;
};

/// The part of a track that is to be a stage.
struct RoutePart {
  static constexpr double min_length_m = 200, max_length_m = 30'000;

  /// Both count from the end at which the car sets off.
  double start_m = 0, finish_m = 0;
  bool reversed = false;

  // Each of these pushes or pulls the other end along, so that the length stays within its limits.
  void move_start(double to_m, double track_m);
  void move_finish(double to_m, double track_m);
  /// Keeps the same road.
  void reverse(double track_m);
  /// Returns the part without what lies within `trim_m` of the track's ends, if enough is left.
  [[nodiscard]] RoutePart trimmed(double trim_m, double track_m) const;

  bool operator==(const RoutePart&) const = default;
};

}  // namespace hairpin::ui
