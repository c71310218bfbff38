#pragma once

#include <vector>

#include "gfx/model.h"

// In the textures of a cockpit's displays, a texel's alpha names the lamp that it belongs to. These
// functions make a model for each state of a display, or none if it has no texture.

namespace hairpin::importer::cmr2 {

/// See `CarVisuals::rev_lights`.
[[nodiscard]] std::vector<gfx::Model> rev_light_states(const gfx::Model& display);
/// See `CarVisuals::gear_digits`.
[[nodiscard]] std::vector<gfx::Model> gear_digit_states(const gfx::Model& display);

}  // namespace hairpin::importer::cmr2
