#pragma once

#include "app/screens/screen.h"
#include "game/replay/playback.h"
#include "game/replay/replay_assets.h"

namespace hairpin::app {

/// Plays a replay, either looping behind the results or in front with its own controls.
class ReplayScreen : public Screen {
 public:
  ReplayScreen(const ScreenContext& context, game::ReplayAssets assets,
               const ui::ReplayRequest& request);

  void run(const Frame& frame) override;
  void draw_overlay(ui::Painter& painter, int view) override;
  void describe(Json& dump) const override;
  [[nodiscard]] bool hides_menus() const override { return in_front_; }

  [[nodiscard]] bool shows(const game::Replay& replay) const {
    return &playback_.replay() == &replay;
  }
  /// Shows the replay in front of the menus, from its start or as a clip.
  void bring_to_front(const std::optional<ui::ReplayClip>& clip);

 private:
  void handle_input(const Frame& frame);
  void go_back();
  void set_clip(const std::optional<ui::ReplayClip>& clip);
  void seek(int time_cs);

  ScreenContext context_;
  game::ReplayAssets assets_;
  game::Playback playback_;
  bool in_front_;
  const bool behind_results_;
  std::optional<ui::ReplayClip> clip_;
  int car_ = 0;
  std::size_t camera_ = 0, speed_;
  bool shows_hud_ = true;
};

}  // namespace hairpin::app
