#pragma once

#include "game/replay/playback.h"
#include "ui/painter.h"

namespace hairpin::ui {

/// Along the bottom of the replay viewer: where it is in the run, and how fast it plays.
void draw_replay_bar(Painter& painter, const game::Playback& playback, int car, float speed);
/// The share of the run that a point on the bar stands for; none if `place` is not on it.
[[nodiscard]] std::optional<float> replay_bar_fraction(glm::vec2 picture_size, glm::vec2 place);

/// What the driver's hands and feet are doing.
void draw_inputs(Painter& painter, sim::Controls controls);

}  // namespace hairpin::ui
