#pragma once

#include <cstdint>

namespace hairpin::procgen::plants {

/// How closely a plant is modelled. See `SceneSettings::fine_plants`.
enum class Fidelity : std::uint8_t { plain, fine };

}  // namespace hairpin::procgen::plants
