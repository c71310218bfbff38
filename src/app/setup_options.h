#pragma once

#include <string_view>

#include "app/options.h"
#include "content/car/car_spec.h"

// These turn the command line's aids and set-up into a car's. They throw a UsageError.
namespace hairpin::app {

/// Parses "all", "none" or a list of aids with commas between them.
[[nodiscard]] content::Aids parse_aids(std::string_view text);

/// Each setting takes the position that is nearest to its value. `tyre` suits the stage.
[[nodiscard]] content::CarSetup setup_from_options(const Options& options,
                                                   const content::CarSpec& car, content::Tyre tyre);

}  // namespace hairpin::app
