#pragma once

#include <string>

#include "game/school/lesson_course.h"
#include "ui/hud/control_hints.h"

namespace hairpin::ui {

/// What the HUD tells a pupil at one moment.
struct Coaching {
  std::string tip;                          ///< It names the player's own controls.
  std::string prompt;                       ///< It is more urgent, and very short.
  const content::PaceNote* sign = nullptr;  ///< The call that the tip explains, if it is shown.
};

[[nodiscard]] Coaching coaching_for(const game::LessonCourse& course, const view::CarView& car,
                                    const ControlNames& names);
/// Draws it under the pace notes' signs, or under the start lights while the race's time is early.
void draw_coaching(Painter& painter, const Coaching& coaching, int time_cs);

}  // namespace hairpin::ui
