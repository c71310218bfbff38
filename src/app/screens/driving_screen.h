#pragma once

#include "app/options.h"
#include "app/screens/driving_assists.h"
#include "app/screens/screen.h"
#include "game/save/run_saver.h"
#include "game/trial/race_targets.h"
#include "input/force_feedback.h"
#include "ui/hud/hud.h"

namespace hairpin::app {

/// The next race of the session's mode, for up to four players.
class DrivingScreen : public Screen {
 public:
  /// Replaces the players' input with another driver. It must outlive the screen.
  struct DriverOverride {
    game::Race::DriverFactory driver;  ///< If it is set, it drives in place of the players.
    bool autopilot = false;            ///< It may change at any time.
  };

  /// `options` may choose the first player's camera.
  DrivingScreen(const ScreenContext& context, const std::shared_ptr<const content::Stage>& stage,
                const DriverOverride& driver_override, const Options& options);

  void run(const Frame& frame) override;
  void draw_in_world(gfx::DrawList& list, int view) override {
    assists_.draw_braking_line(view, list);
  }
  void draw_overlay(ui::Painter& painter, int view) override;
  void describe(Json& dump) const override;
  void give_up(int player) override { race_session_.race.give_up(player); }
  void leave() override;
  [[nodiscard]] std::vector<input::Feedback> feedback() const override;
  [[nodiscard]] const game::Race* race() const override { return &race_session_.race; }
  [[nodiscard]] bool offers_rewind() const override { return assists_.offers_rewind(); }

  void restart();

 private:
  struct LocalPlayer {
    game::Profile profile;  ///< The profile as it was last read.
    view::CameraKind camera = view::CameraKind::chase;
    bool chose_camera = false;  ///< The player chose it, and not the command line.
    input::ForceFeedback force_feedback;
    int stuck_cs = 0;
  };

  [[nodiscard]] std::shared_ptr<const game::Replay> friends_run() const;
  void find_best_run();
  void shorten_countdown();
  void retry();
  void update_opposition();
  void start();
  void read_profiles();
  void handle_input(const Frame& frame);
  void save_or_conclude();
  void aim_camera(int player);
  [[nodiscard]] bool all_runs_ended() const;
  [[nodiscard]] ui::KeyHints key_hints(int player) const;

  ScreenContext context_;
  game::Session& session_;
  ui::MenuContext& menu_;
  game::RaceSession race_session_;
  game::RunSaver saver_{race_session_, session_.save_data};
  game::RaceTargets targets_{session_, race_session_, menu_.log, friends_run()};
  std::vector<LocalPlayer> seats_;
  DrivingAssists assists_;
  std::optional<game::Timing> best_run_;  ///< The ghost's or the record's splits.
  std::vector<game::Timing> opposition_;
  std::size_t known_splits_ = 0;  ///< The rivals in `opposition_` have come this far.
  bool stored_ = false;           ///< The current run has been committed to the save data.
  std::chrono::nanoseconds until_resumed_{};  ///< A saved run waits for the player to get ready.
};

}  // namespace hairpin::app
