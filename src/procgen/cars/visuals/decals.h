#pragma once

#include <glm/glm.hpp>

#include <span>
#include <vector>

#include "gfx/image.h"
#include "procgen/cars/visuals/body_outlines.h"
#include "procgen/cars/visuals/livery.h"
#include "procgen/cars/visuals/skin.h"

namespace hairpin::procgen {

/// A graphic that is projected on to a body. One that is seen from the side is on both sides.
struct Decal {
  BodyView view = BodyView::side;
  glm::vec2 middle_m{}, size_m{};
  BodyZone zone = BodyZone::lower_body;
  gfx::Image image;
  float droop_m = 0;  ///< Its ends are this much lower than its middle.
};

/// Lays out the numbers and sponsors of a livery, on flat panels and clear of the body's openings
/// and fittings. Their ink is chosen to show on `pattern`.
[[nodiscard]] std::vector<Decal> lay_out_decals(const BodyDesign& body,
                                                const BodyOutlines& outlines, const Skin& skin,
                                                const Livery& livery,
                                                std::span<const Marking> pattern);

}  // namespace hairpin::procgen
