#pragma once

#include <memory>
#include <string_view>

#include "content/engine_sounds.h"
#include "content/sound_bank.h"

namespace hairpin::procgen {

/// Synthesises the built-in sounds.
[[nodiscard]] content::SoundBank synthesise_bank();

/// Reads the engine of a handling class from assets/cars/engines.toml.
[[nodiscard]] std::shared_ptr<const content::EngineSounds> engine_sounds_of(
    std::string_view car_class_name, bool turbo);

}  // namespace hairpin::procgen
