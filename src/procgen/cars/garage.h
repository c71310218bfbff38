#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "content/content_provider.h"
#include "procgen/cars/visuals/livery.h"

namespace hairpin::procgen {

/// Lists the built-in cars of assets/cars. The first is the default.
[[nodiscard]] std::vector<content::Listing> own_cars();
[[nodiscard]] std::optional<content::Car> load_own_car(std::string_view id);

/// Returns the livery of a built-in car.
[[nodiscard]] Livery own_livery(std::string_view id);

/// Returns the first built-in car of a class.
[[nodiscard]] content::Car own_car_of_class(std::string_view class_name);

}  // namespace hairpin::procgen
