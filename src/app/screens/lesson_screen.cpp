#include "app/screens/lesson_screen.h"

#include <utility>

namespace hairpin::app {

LessonScreen::LessonScreen(const ScreenContext& context,
                           std::shared_ptr<const game::LessonCourse> course,
                           const DriverOverride& driver_override, const Options& options)
    : DrivingScreen(context, course->stage(), driver_override, options),
      menu_context_(context.menu),
      course_(std::move(course)) {}

ui::Coaching LessonScreen::coaching() const {
  return ui::coaching_for(*course_, race()->view().cars.front(), control_names(menu_context_));
}

void LessonScreen::draw_overlay(ui::Painter& painter, int view) {
  // The HUD's banners are more urgent, so they are drawn over the tips.
  ui::draw_coaching(painter, coaching());
  DrivingScreen::draw_overlay(painter, view);
}

void LessonScreen::describe(Json& dump) const {
  DrivingScreen::describe(dump);
  const ui::Coaching shown = coaching();
  dump.update({{"lesson", course_->lesson().id}, {"tip", shown.tip}, {"prompt", shown.prompt}});
}

}  // namespace hairpin::app
