#pragma once

#include <memory>

#include "content/assembly.h"
#include "content/car_look.h"

namespace hairpin {

/// The model, from `read_car_model`, takes the place of all that is seen of `usual`, whose length
/// it is given.
std::shared_ptr<const CarLook> look_with_model(const Assembly& model, const CarLook& usual,
                                               glm::vec3 half_size_m);

}  // namespace hairpin
