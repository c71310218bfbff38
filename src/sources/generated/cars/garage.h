#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "content/catalogue.h"

namespace hairpin {

/// Our own cars, from assets/cars. The first is the default.
[[nodiscard]] std::vector<Listing> own_cars();
[[nodiscard]] std::optional<Car> load_own_car(std::string_view id);

/// The first of a class.
[[nodiscard]] Car own_car_of_class(std::string_view class_name);

}  // namespace hairpin
