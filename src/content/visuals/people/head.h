#pragma once

#include <cstdint>

#include "content/visuals/people/lofting.h"
#include "gfx/image.h"

// Heads, where they are on a person who stands at attention. Their textures are nearly white, so
// that the pen's colour tints them.

namespace hairpin::content {

enum class Visage : std::uint8_t { shaven, bearded, sunglasses };
enum class Headwear : std::uint8_t { short_hair, long_hair, cap, woolly_hat };

void add_head(gfx::MeshBuilder& mesh, FigureDetail detail);
void add_headwear(gfx::MeshBuilder& mesh, Headwear headwear, FigureDetail detail);

[[nodiscard]] gfx::Image paint_visage(Visage visage);
[[nodiscard]] gfx::Image paint_headwear(Headwear headwear);

}  // namespace hairpin::content
