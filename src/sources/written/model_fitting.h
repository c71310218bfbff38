#pragma once

#include <memory>

#include "content/assembly.h"
#include "content/car_look.h"

namespace hairpin {

/// Returns `usual` with its visible parts replaced by a model from `read_car_model`, which is
/// scaled to the car's length.
std::shared_ptr<const CarLook> look_with_model(const Assembly& model, const CarLook& usual,
                                               glm::vec3 half_size_m);

}  // namespace hairpin
