#pragma once

#include "content/visuals/car_visuals.h"
#include "procgen/cars/visuals/body_outlines.h"
#include "procgen/cars/visuals/model_builder.h"
#include "procgen/cars/visuals/skin.h"

namespace hairpin::procgen {

/// A body's design, with everything that does not depend on the level of detail or the livery.
struct BodyShape {
  explicit BodyShape(std::string_view class_name);

  /// Returns the skin with its flares and bulges, before any opening is cut.
  [[nodiscard]] Skin pressed_skin(const Tessellation& tessellation) const;

  BodyDesign design;
  Loft lower_body, greenhouse;
  BodyOutlines outlines;
};

/// Cuts the openings in a pressed skin, and adds the shell, its panels, windows, lamps and
/// fittings. The lining of the greenhouse goes into `cabin`. `origin` is the car's, in body space.
void add_bodywork(content::CarVisuals& visuals, const BodyShape& shape, Skin skin,
                  ModelBuilder& cabin, glm::vec3 origin);

/// Builds the whole car from an uncut skin, whose openings are only painted.
[[nodiscard]] gfx::Model build_distant_model(const BodyShape& shape, const CarStyle& style,
                                             glm::vec3 origin);

}  // namespace hairpin::procgen
