#pragma once

#include "content/visuals/car_visuals.h"
#include "procgen/cars/visuals/bodywork.h"

// The parts that are fitted to the outside of a body.

namespace hairpin::procgen {

/// Adds what is fixed to one panel. The bodywork also has the mirrors, the underside and the
/// engine.
void add_fittings(ModelBuilder& model, const BodyShape& shape, const Skin& skin,
                  content::CarPart panel);

void add_mud_flaps(ModelBuilder& model, const BodyDesign& body);

/// Adds the lights of the spot lamps, whose models are among the fittings.
void add_spot_lamps(content::CarVisuals& visuals, const BodyShape& shape, const Skin& skin,
                    glm::vec3 origin);

}  // namespace hairpin::procgen
