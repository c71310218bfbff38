#pragma once

#include <memory>

#include "content/visuals/assembly.h"
#include "content/visuals/car_visuals.h"

namespace hairpin {

/// Returns `usual` with its visible parts replaced by a model from `read_car_model`, which is
/// scaled to the car's length.
std::shared_ptr<const CarVisuals> visuals_with_model(const Assembly& model, const CarVisuals& usual,
                                                     glm::vec3 half_size_m);

}  // namespace hairpin
