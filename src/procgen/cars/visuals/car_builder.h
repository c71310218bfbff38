#pragma once

#include <memory>
#include <string_view>

#include "content/car/car_spec.h"
#include "content/visuals/car_visuals.h"
#include "procgen/cars/visuals/livery.h"

namespace hairpin::procgen {

/// Builds the model of a handling class, at every level of detail.
[[nodiscard]] std::shared_ptr<const content::CarVisuals> build_car(std::string_view class_name,
                                                                   const Livery& livery,
                                                                   const content::CarSpec& spec);

/// Returns a class's livery as a picture that a user can paint over and give to a car file.
[[nodiscard]] gfx::Image build_livery_template(std::string_view class_name, const Livery& livery);

}  // namespace hairpin::procgen
