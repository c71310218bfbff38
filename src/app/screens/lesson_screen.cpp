#include "app/screens/lesson_screen.h"

#include <utility>

#include "ui/hud/banner.h"

namespace hairpin::app {

LessonScreen::LessonScreen(const ScreenContext& context,
                           std::shared_ptr<const game::LessonCourse> course,
                           const DriverOverride& driver_override, const Options& options)
    : DrivingScreen(context, course->stage(), driver_override, options),
      menu_context_(context.menu),
      course_(std::move(course)) {}

ui::Coaching LessonScreen::coaching() const {
  const view::CarView& car = race()->view().cars.front();
  // A banner is more urgent, and takes the same place.
  if (!ui::banner_of({.source = *race(), .settings = menu_context_.settings, .car = car})
           .text.empty())
    return {};
  return ui::coaching_for(*course_, car, control_names(menu_context_));
}

void LessonScreen::draw_overlay(ui::Painter& painter, int view) {
  ui::draw_coaching(painter, coaching(), race()->view().time_cs);
  DrivingScreen::draw_overlay(painter, view);
}

void LessonScreen::describe(Json& dump) const {
  DrivingScreen::describe(dump);
  const ui::Coaching shown = coaching();
  dump.update({{"lesson", course_->lesson().id}, {"tip", shown.tip}, {"prompt", shown.prompt}});
}

}  // namespace hairpin::app
