#pragma once

#include "content/visuals/car_visuals.h"
#include "import/cmr2/installation.h"

namespace hairpin::importer::cmr2 {

/// Imports the render data of the car `code`. If its body cannot be read, this warns and returns
/// that of the built-in car of the same class.
[[nodiscard]] std::shared_ptr<const content::CarVisuals> import_car(
    const Installation& installation, const std::string& code, const std::string& class_name);

}  // namespace hairpin::importer::cmr2
