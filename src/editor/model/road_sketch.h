#pragma once

#include <memory>
#include <vector>

#include "editor/model/road_drag.h"

namespace hairpin::editor {

/// Draws more road from the finish along a freehand stroke. The stroke is simplified to a polyline
/// as it grows, and each leg becomes a bend and a straight. Places are in the survey's metres.
class RoadSketch {
 public:
  /// The survey must have a road. A wobble of less than `tolerance_m` begins no new leg.
  RoadSketch(std::shared_ptr<const Survey> survey, float tolerance_m);

  /// Adds a point to the stroke, at `offset` from the finish as it was.
  [[nodiscard]] Revision drawn_to(glm::vec2 offset);

 private:
  void end_leg_if_stroke_turns();

  RoadDrag leg_;  ///< It starts where the finished legs end.
  glm::vec2 origin_;
  float tolerance_m_;
  std::vector<glm::vec2> stroke_;  ///< The points of the current leg.
};

}  // namespace hairpin::editor
