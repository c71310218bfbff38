#pragma once

#include <memory>
#include <vector>

#include "app/screens/screen.h"
#include "input/force_feedback.h"
#include "net/rollback_race.h"

namespace hairpin::app {

/// An online race, which cannot be paused.
class OnlineDrivingScreen : public Screen {
 public:
  OnlineDrivingScreen(const ScreenContext& context, std::shared_ptr<net::RollbackRace> race);

  void run(const Frame& frame) override;
  void draw_overlay(ui::Painter& painter, int view) override;
  void describe(Json& dump) const override;
  void give_up(int /*player*/) override { race_->give_up(); }
  void leave() override {
    context_.audio_system.end();
    context_.telemetry.end_run();
  }
  [[nodiscard]] std::vector<input::Feedback> feedback() const override;
  [[nodiscard]] bool is_driven() const override { return true; }

 private:
  void handle_input(const Frame& frame);
  void aim_camera();
  /// Returns the other cars' splits so far.
  [[nodiscard]] std::vector<game::Timing> opposition() const;

  ScreenContext context_;
  std::shared_ptr<net::RollbackRace> race_;
  view::CameraKind camera_;
  input::ForceFeedback force_feedback_;
  int watched_;
  struct LastSeen {
    float at_m = 0;
    int time_cs = 0;
  };
  std::array<LastSeen, sim::max_cars> last_moves_;
  bool finish_shown_ = false;
};

}  // namespace hairpin::app
