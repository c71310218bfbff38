#pragma once

#include <memory>

#include "content/car/car_spec.h"
#include "content/visuals/car_visuals.h"
#include "core/io/toml_value.h"

namespace hairpin::procgen {

/// Returns the web of cracks that is drawn over a damaged window.
[[nodiscard]] gfx::Material cracked_glass();

/// Builds the model of a handling class, in a livery with the format of assets/cars/garage.toml.
[[nodiscard]] std::shared_ptr<const content::CarVisuals> build_car(std::string_view class_name,
                                                                   const TomlValue& paint_job,
                                                                   const content::CarSpec& spec);

}  // namespace hairpin::procgen
