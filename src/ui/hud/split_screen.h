#pragma once

#include "game/race_source.h"
#include "ui/painter.h"
#include "ui/settings.h"

// Two players have half of the picture each, as `SplitLayout` says. Three or four have a quarter.

namespace hairpin::ui {

[[nodiscard]] gfx::Viewport split_viewport(glm::ivec2 size, int views, SplitLayout layout,
                                           int index);
/// Returns the HUD's scale factor, which keeps it readable in a `view` of half the height.
[[nodiscard]] float hud_scale(std::size_t views, SplitLayout layout, const gfx::Viewport& view);
/// Draws the lines between the views. With three, the spare quarter gets a map and the positions.
/// The painter must cover the whole window.
void draw_between_views(Painter& painter, std::size_t views, const Settings& settings,
                        const game::RaceSource& race);
/// Says whose quarter this is, in the colour that they have on the map.
void draw_player_tag(Painter& painter, const game::RaceSource& race, int player);

}  // namespace hairpin::ui
