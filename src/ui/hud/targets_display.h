#pragma once

#include <optional>
#include <string>

#include "ui/painter.h"
#include "view/car_view.h"

namespace hairpin::game {
class RaceTargets;
}

namespace hairpin::ui {

/// Draws the medal times on the start line, and after it the live gap to each ghost and to the next
/// medal.
void draw_targets(Painter& painter, const game::RaceTargets& targets, int time_cs);

/// Writes a name above a ghost. The painter must cover the view that `camera` sees.
void draw_name_tag(Painter& painter, const gfx::Camera& camera, const view::CarView& ghost,
                   const std::string& name);
/// Names the ghosts of a race, which are in the order of the targets.
void draw_ghost_names(Painter& painter, const gfx::Camera& camera, const game::RaceTargets& targets,
                      std::span<const std::optional<view::CarView>> ghosts);

/// Draws a corner's call and the time lost in it, at the top of a replay.
void draw_clip_title(Painter& painter, const std::string& title, int gap_cs);

}  // namespace hairpin::ui
