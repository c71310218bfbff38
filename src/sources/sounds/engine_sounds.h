#pragma once

#include <memory>
#include <string_view>

#include "content/sound_bank.h"

namespace hairpin {

/// The engine of a handling class, as assets/cars/engines.toml describes it.
[[nodiscard]] std::shared_ptr<const EngineSounds> synthesise_engine(std::string_view car_class_name,
                                                                    bool turbo);

}  // namespace hairpin
