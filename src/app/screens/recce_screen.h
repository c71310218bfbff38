#pragma once

#include "app/screens/screen.h"
#include "game/recce.h"

namespace hairpin::app {

/// A drive with no clock and no damage, on which the player changes the pace notes. Nothing of the
/// drive is recorded.
class RecceScreen : public Screen {
 public:
  /// Borrows `autopilot`, which may change at any time.
  RecceScreen(const ScreenContext& context, const std::shared_ptr<const content::Stage>& stage,
              const bool& autopilot);

  void run(const Frame& frame) override;
  void draw_overlay(ui::Painter& painter, int view) override;
  void describe(Json& dump) const override;
  [[nodiscard]] std::vector<input::Feedback> feedback() const override;
  [[nodiscard]] bool is_driven() const override { return true; }

 private:
  void handle_input(const Frame& frame);
  /// Starts again, and has the computer drive unseen to a little before `place_m`.
  void approach(int place_m);
  void read_notes();

  ScreenContext context_;
  const bool& autopilot_;
  std::shared_ptr<game::Recce> recce_;
  bool computer_drives_ = false, is_limited_ = true;  ///< The car's driver reads these two.
  game::RaceSession race_session_;
  view::CameraKind camera_;
  input::ForceFeedback force_feedback_;
  int notes_revision_ = 0;
};

}  // namespace hairpin::app
