#pragma once

#include <array>
#include <utility>
#include <vector>

#include "content/car/damage.h"
#include "procgen/cars/visuals/loft.h"

namespace hairpin::procgen {

/// The outlines that follow from a body's shape: its windows, arches and opening panels.
struct BodyOutlines {
  BodyOutlines(const BodyDesign& body, const Loft& greenhouse);

  /// A side window is `CarPart::right_windows`.
  std::vector<std::pair<content::CarPart, ProjectedOutline>> windows, panels;
  std::array<ProjectedOutline, 2> arches;
  ProjectedOutline cabin;  ///< The part of the deck that lies under the greenhouse.
  glm::vec2 door_m{};      ///< Where the front door begins and ends.
  /// Everything that is painted over the livery, in order. The openings are painted too, because
  /// the distant model has no holes.
  std::vector<Marking> markings;
};

}  // namespace hairpin::procgen
