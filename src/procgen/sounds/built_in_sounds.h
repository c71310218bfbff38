#pragma once

#include <memory>
#include <string_view>

#include "content/sound_bank.h"

namespace hairpin::procgen {

/// Synthesises the built-in sounds.
[[nodiscard]] content::SoundBank synthesise_bank();

/// Synthesises the engine of a handling class from its entry in assets/cars/engines.toml.
[[nodiscard]] std::shared_ptr<const content::EngineSounds> synthesise_engine(
    std::string_view car_class_name, bool turbo);

}  // namespace hairpin::procgen
