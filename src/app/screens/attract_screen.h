#pragma once

#include "app/screens/screen.h"

namespace hairpin::app {

/// The attract mode: an autopilot run that is shown when the main menu is idle. Any input ends it.
class AttractScreen : public Screen {
 public:
  AttractScreen(const ScreenContext& context, const std::shared_ptr<const content::Stage>& stage);

  void run(const Frame& frame) override;
  void draw_overlay(ui::Painter& painter, int view) override;
  void describe(Json& dump) const override {
    dump["page"] = "demonstration";
    dump["stage"] = race_session_.stage->id;
  }
  [[nodiscard]] bool hides_menus() const override { return true; }
  [[nodiscard]] bool is_finished() const override { return is_finished_; }

 private:
  ScreenContext context_;
  game::RaceSession race_session_;
  bool is_finished_ = false;
};

}  // namespace hairpin::app
