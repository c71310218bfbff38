#pragma once

#include <memory>

#include "content/car_look.h"
#include "content/car_spec.h"
#include "content/table.h"

namespace hairpin {

/// Builds the body of a handling class, in a livery as assets/cars/garage.toml has them.
[[nodiscard]] std::shared_ptr<const CarLook> build_car(std::string_view class_name,
                                                       const Table& paint_job, const CarSpec& spec);

}  // namespace hairpin
