#pragma once

#include <string>

#include "game/content_index.h"
#include "game/trial/target.h"
#include "game/trial/time_comparison.h"
#include "ui/settings.h"

namespace hairpin::ui {

/// Returns a name such as "Your best", "Gold" or the driver's.
[[nodiscard]] std::string target_name(const game::Target& target);
/// Returns a sector's number, with its corner or else where it is.
[[nodiscard]] std::string sector_name(const game::Sector& sector, Units units);
/// A class is named after its first car.
[[nodiscard]] std::string class_title(const game::ContentIndex& content_index,
                                      const std::string& car_class);

}  // namespace hairpin::ui
