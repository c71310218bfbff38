#pragma once

#include <memory>

#include "content/visuals/assembly.h"
#include "content/visuals/car_visuals.h"

namespace hairpin::importer {

/// Returns `usual` with its visible parts replaced by a model from `read_car_model`, which is
/// scaled to the car's length.
std::shared_ptr<const content::CarVisuals> visuals_with_model(const gfx::Assembly& model,
                                                              const content::CarVisuals& usual,
                                                              glm::vec3 half_size_m);

}  // namespace hairpin::importer
