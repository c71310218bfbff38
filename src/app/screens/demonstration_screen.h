#pragma once

#include "app/screens/screen.h"
#include "game/replay/playback.h"
#include "game/school/lesson_course.h"

namespace hairpin::app {

/// Plays a lesson's demonstration. It loops behind the menus, or plays once in front of them with
/// the instructor's controls and tips.
class DemonstrationScreen : public Screen {
 public:
  DemonstrationScreen(const ScreenContext& context, const ui::DemonstrationRequest& request);

  void run(const Frame& frame) override;
  void draw_overlay(ui::Painter& painter, int view) override;
  void describe(Json& dump) const override;
  [[nodiscard]] bool hides_menus() const override { return in_front_; }

 private:
  void rewind();
  [[nodiscard]] bool is_in_slow_motion() const;

  ScreenContext context_;
  std::shared_ptr<const game::LessonCourse> course_;
  std::vector<content::Car> cars_;
  game::Playback playback_;
  bool in_front_;
};

}  // namespace hairpin::app
