#pragma once

#include "content/stage/surface.h"
#include "core/io/toml_value.h"
#include "gfx/image.h"

namespace hairpin::procgen {

/// A road's texture covers its width with both shoulders, and this much of its length.
inline constexpr float road_texture_length_m = 26;
inline constexpr float terrain_texture_m = 7;
inline constexpr float far_terrain_texture_m = 220;
inline constexpr float ripple_texture_m = 14;

/// `colours` is the [colours] table of the country's land.toml.
[[nodiscard]] gfx::Image paint_road(content::Surface surface, const TomlValue& colours);
[[nodiscard]] gfx::Image paint_terrain(content::Surface verge);
[[nodiscard]] gfx::Image paint_rock_face();
[[nodiscard]] gfx::Image paint_far_terrain();
[[nodiscard]] gfx::Image paint_ripples();

/// Returns the surface whose texture is used for `surface`. Roads that look alike share one.
[[nodiscard]] content::Surface painted_as(content::Surface surface, content::Surface usual);

}  // namespace hairpin::procgen
