#pragma once

#include "content/visuals/car_visuals.h"
#include "import/cmr2/installation.h"

namespace hairpin::cmr2 {

/// Imports the render data of the car `code`. If its body cannot be read, this warns and returns
/// that of the built-in car of the same class.
[[nodiscard]] std::shared_ptr<const CarVisuals> import_car(const Installation& installation,
                                                           const std::string& code,
                                                           const std::string& class_name);

}  // namespace hairpin::cmr2
