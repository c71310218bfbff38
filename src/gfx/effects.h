#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace hairpin::gfx {

/// A part of the picture that the player can turn on or off. A pipeline ignores those that it
/// lacks.
enum class Effect : std::uint8_t {
  anti_aliasing,
  ambient_occlusion,
  reflections,
  light_shafts,
  grass,
  bloom,
  motion_blur,
  depth_of_field,
};

constexpr auto enum_names(Effect /*tag*/) {
  return std::array{"anti_aliasing", "ambient_occlusion", "reflections",   "light_shafts", "grass",
                    "bloom",         "motion_blur",       "depth_of_field"};
}

/// `automatic` leaves an effect to the quality.
enum class EffectChoice : std::uint8_t { automatic, off, on };

constexpr auto enum_names(EffectChoice /*tag*/) { return std::array{"automatic", "off", "on"}; }

using EffectChoices = std::array<EffectChoice, count_of<Effect>>;

}  // namespace hairpin::gfx
