#pragma once

#include <string>

#include "game/medal_tier.h"
#include "ui/painter.h"

namespace hairpin::ui {

[[nodiscard]] std::string medal_name(game::MedalTier tier);
[[nodiscard]] Rgba medal_colour(game::MedalTier tier);

/// Draws a medal. Each has a shape of its own: a disc, a diamond, a star, and a star in a ring. One
/// that has not been `won` is an outline.
void draw_medal(Painter& painter, game::MedalTier tier, glm::vec2 middle, float radius,
                bool won = true);

}  // namespace hairpin::ui
