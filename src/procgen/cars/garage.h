#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "content/content_provider.h"

namespace hairpin {

/// Lists the built-in cars of assets/cars. The first is the default.
[[nodiscard]] std::vector<Listing> own_cars();
[[nodiscard]] std::optional<Car> load_own_car(std::string_view id);

/// Returns the first built-in car of a class.
[[nodiscard]] Car own_car_of_class(std::string_view class_name);

}  // namespace hairpin
