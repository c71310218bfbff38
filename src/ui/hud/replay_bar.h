#pragma once

#include "game/replay/playback.h"
#include "ui/painter.h"

namespace hairpin::ui {

/// Draws the replay viewer's seek bar and playback speed, along the bottom.
void draw_replay_bar(Painter& painter, const game::Playback& playback, int car, float speed);
/// Returns the fraction of the replay at `place`, or nothing if that is not on the seek bar.
[[nodiscard]] std::optional<float> replay_bar_fraction(glm::vec2 picture_size, glm::vec2 place);

/// Draws the driver's steering, pedals and handbrake.
void draw_inputs(Painter& painter, sim::Controls controls);

/// Draws the sources of a real place's data below the clock, if it has any.
void draw_replay_credits(Painter& painter, std::span<const std::string> credits);

}  // namespace hairpin::ui
