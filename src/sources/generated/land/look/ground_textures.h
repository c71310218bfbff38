#pragma once

#include "content/surface.h"
#include "content/table.h"

namespace hairpin {

/// A road's texture covers its width with both shoulders, and this much of its length.
inline constexpr float road_texture_length_m = 26;
inline constexpr float terrain_texture_m = 7;
inline constexpr float far_land_texture_m = 220;
inline constexpr float ripple_texture_m = 14;

/// `colours` is that table of the country's land.toml.
[[nodiscard]] Image paint_road(Surface surface, const Table& colours);
[[nodiscard]] Image paint_terrain(Surface verge);
[[nodiscard]] Image paint_rock_face();
[[nodiscard]] Image paint_far_land();
[[nodiscard]] Image paint_ripples();

/// The surface that `surface` is drawn as. Roads that look alike share a texture.
[[nodiscard]] Surface painted_as(Surface surface, Surface usual);

}  // namespace hairpin
