#pragma once

#include <glm/glm.hpp>

#include <memory>

#include "gfx/image.h"

namespace hairpin::procgen {

inline constexpr glm::ivec2 trim_atlas_squares{5, 4};

/// Returns the texture that all cars share, with a square for each of the first 20 `CarTile`s.
[[nodiscard]] const std::shared_ptr<const gfx::Image>& trim_atlas();

}  // namespace hairpin::procgen
