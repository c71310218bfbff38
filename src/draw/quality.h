#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace hairpin {

enum class Quality : std::uint8_t {
  low,  ///< Made for software rendering.
  medium,
  high,  ///< With soft shadows that everything casts and takes, and multisampling.
};

template <>
inline constexpr auto names_of<Quality> = std::array{"low", "medium", "high"};

/// What a quality comes to.
struct QualitySettings {
  float prop_reach;               ///< Multiplies the distances at which props change level.
  float tuft_share;               ///< Of the ground cover that is drawn.
  float thinning_m;               ///< Beyond this, woods are drawn ever thinner.
  float near_m, middle_m, far_m;  ///< Where each detail of the cells ends.
  float shadow_reach_m;           ///< Each way from the middle of the shadow map.
  int shadow_texels;
  int samples;
};

[[nodiscard]] constexpr QualitySettings settings_of(Quality quality) {
  constexpr std::array<QualitySettings, 3> settings{{{0.35F, 0.6F, 44, 30, 85, 310, 40, 640, 0},
                                                     {1, 1, 560, 60, 200, 560, 70, 2048, 0},
                                                     {1.7F, 1, 620, 90, 260, 620, 90, 3072, 4}}};
  return settings[index_of(quality)];
}

}  // namespace hairpin
