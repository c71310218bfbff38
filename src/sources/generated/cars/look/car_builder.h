#pragma once

#include <memory>

#include "content/car_look.h"
#include "content/car_spec.h"
#include "content/table.h"

namespace hairpin {

/// Builds the model of a handling class, in a livery with the format of assets/cars/garage.toml.
[[nodiscard]] std::shared_ptr<const CarLook> build_car(std::string_view class_name,
                                                       const Table& paint_job, const CarSpec& spec);

}  // namespace hairpin
