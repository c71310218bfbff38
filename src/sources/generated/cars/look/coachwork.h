#pragma once

#include <memory>

#include "content/car_look.h"
#include "content/car_spec.h"
#include "content/table.h"

namespace hairpin {

/// Builds the looks of an entry of assets/cars/garage.toml.
[[nodiscard]] std::shared_ptr<const CarLook> build_car(const Table& car, const CarSpec& spec);

}  // namespace hairpin
