#pragma once

#include "content/stage/surface.h"
#include "core/io/toml_value.h"

namespace hairpin {

/// A road's texture covers its width with both shoulders, and this much of its length.
inline constexpr float road_texture_length_m = 26;
inline constexpr float terrain_texture_m = 7;
inline constexpr float far_terrain_texture_m = 220;
inline constexpr float ripple_texture_m = 14;

/// `colours` is the [colours] table of the country's land.toml.
[[nodiscard]] Image paint_road(Surface surface, const TomlValue& colours);
[[nodiscard]] Image paint_terrain(Surface verge);
[[nodiscard]] Image paint_rock_face();
[[nodiscard]] Image paint_far_terrain();
[[nodiscard]] Image paint_ripples();

/// Returns the surface whose texture is used for `surface`. Roads that look alike share one.
[[nodiscard]] Surface painted_as(Surface surface, Surface usual);

}  // namespace hairpin
