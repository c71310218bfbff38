#include "editor/model/road_sketch.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hairpin::editor {

RoadSketch::RoadSketch(std::shared_ptr<const Survey> survey, float tolerance_m)
    : leg_(std::move(survey), std::nullopt),
      origin_(leg_.handle()),
      tolerance_m_(tolerance_m),
      stroke_{origin_} {}

Revision RoadSketch::drawn_to(glm::vec2 offset) {
  stroke_.push_back(origin_ + offset);
  end_leg_if_stroke_turns();
  return leg_.moved_to(stroke_.back());
}

void RoadSketch::end_leg_if_stroke_turns() {
  // A shorter leg has no room for a bend and a straight.
  constexpr float min_leg_m = 60;
  const glm::vec2 from = stroke_.front(), to = stroke_.back();
  if (from == to) return;
  const glm::vec2 along = glm::normalize(to - from);
  const auto deviation_m = [&](glm::vec2 point) {
    if (std::min(glm::distance(point, from), glm::distance(point, to)) < min_leg_m) return 0.0F;
    return std::abs(glm::dot(point - from, glm::vec2(-along.y, along.x)));
  };
  const auto corner = std::ranges::max_element(stroke_, {}, deviation_m);
  if (deviation_m(*corner) <= tolerance_m_) return;
  auto survey = std::make_shared<const Survey>(leg_.moved_to(*corner).text);
  if (survey->route.points.empty() || survey->extents.empty()) return;
  leg_ = RoadDrag(std::move(survey), std::nullopt);
  stroke_.erase(stroke_.begin(), corner);
}

}  // namespace hairpin::editor
