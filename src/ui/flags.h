#pragma once

#include "content/country.h"
#include "ui/painter.h"

namespace hairpin::ui {

/// A flag's width divided by its height.
inline constexpr float flag_aspect = 1.5F;

/// Draws the presentation's flag, or else the one that the country's country.toml describes. `low`
/// is its top left corner.
void draw_flag(Painter& painter, content::Country country, glm::vec2 low, float height);

}  // namespace hairpin::ui
