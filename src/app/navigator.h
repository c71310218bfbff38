#pragma once

#include <chrono>
#include <string>

#include "app/photo/photo_settings.h"
#include "app/screen_stack.h"
#include "app/screens/driving_screen.h"
#include "app/stage_cache.h"
#include "editor/workspace.h"
#include "ui/navigation.h"

namespace hairpin::app {

/// Turns navigation requests into changes of the screen stack.
class Navigator {
 public:
  /// Borrows everything.
  Navigator(const ScreenContext& context, ScreenStack& screens, StageCache& stages,
            const DrivingScreen::DriverOverride& driver_override, const Options& options,
            editor::Workspace& workspace)
      : context_(context),
        screens_(screens),
        stages_(stages),
        driver_override_(driver_override),
        options_(options),
        workspace_(workspace) {}

  /// Takes the requests that pages and screens have queued, and carries them out in order.
  void handle_requests();
  /// Starts the attract mode once the main menu has been idle for long enough.
  void update_idle_timer(bool is_idle, std::chrono::nanoseconds elapsed);

  [[nodiscard]] bool has_quit() const { return has_quit_; }
  /// Returns true if the pending screen must load a stage, and so needs the loading screen.
  [[nodiscard]] bool pending_is_slow() const { return pending_is_slow_; }
  [[nodiscard]] const std::string& loading_name() const { return loading_name_; }

 private:
  void handle(const ui::ShowroomRequest& request);
  void handle(const ui::RaceRequest& request);
  void handle(const ui::RecceRequest& request);
  void handle(const ui::DemonstrationRequest& request);
  void handle(const ui::OnlineRaceRequest& request);
  void handle(const ui::RestartRequest& request);
  void handle(const ui::RetireRequest& request) { screens_.top().give_up(request.player); }
  void handle(const ui::PhotoRequest& request);
  void handle(const ui::ReplayRequest& request);
  void handle(const ui::EditorRequest& request);
  void handle(const ui::QuitRequest& /*request*/) { has_quit_ = true; }
  void set_pending_stage(const std::string& id);

  const ScreenContext& context_;
  ScreenStack& screens_;
  StageCache& stages_;
  const DrivingScreen::DriverOverride& driver_override_;
  const Options& options_;
  editor::Workspace& workspace_;

  bool has_quit_ = false, pending_is_slow_ = false;
  std::string loading_name_;
  PhotoSettings photo_settings_;
  std::chrono::nanoseconds idle_{};
};

}  // namespace hairpin::app
