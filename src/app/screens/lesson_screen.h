#pragma once

#include "app/screens/driving_screen.h"
#include "ui/school/coaching.h"

namespace hairpin::app {

/// A try at a lesson of the rally school. It is a race with the instructor's tips on its HUD.
class LessonScreen : public DrivingScreen {
 public:
  LessonScreen(const ScreenContext& context, std::shared_ptr<const game::LessonCourse> course,
               const DriverOverride& driver_override, const Options& options);

  void draw_overlay(ui::Painter& painter, int view) override;
  void describe(Json& dump) const override;

 private:
  [[nodiscard]] ui::Coaching coaching() const;

  const ui::MenuContext& menu_context_;
  std::shared_ptr<const game::LessonCourse> course_;
};

}  // namespace hairpin::app
