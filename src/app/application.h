#pragma once

#include "app/file_watch.h"
#include "app/screens/driving_screen.h"
#include "app/screens/movie_player.h"
#include "app/user_discs.h"
#include "core/jobs.h"
#include "game/replay/replay_assets.h"

namespace hairpin {

[[nodiscard]] Quality quality_of(QualityChoice chosen, Quality suggested);

/// The game as a player meets it, one frame at a time. It needs a GL context only to be drawn.
class Application : private Host {
 public:
  /// Borrows the storage and the network, which it can do without. It opens on the main menu,
  /// unless one of the next two is called.
  Application(const Options& options, Storage& storage, std::uint64_t seed,
              Network* network = nullptr);
  Application(const Application&) = delete;
  /// Stores a run that is under way.
  ~Application() override;

  // These throw an Error if what is asked for cannot be had.
  /// Goes to the start line that the options ask for.
  void open_on_stage();
  void open_on_replay(const std::shared_ptr<const Replay>& replay);

  /// What the automatic quality comes to.
  Quality suggested_quality = Quality::low;
  DrivingScreen::DriverOverride driver_override;
  /// If not, the scenery is built only by `finish_picture`.
  bool builds_scenery = true;

  /// Reads the devices, and runs the steps that are due. Says whether to go on.
  [[nodiscard]] bool frame(std::chrono::nanoseconds elapsed, const DeviceState& devices);
  [[nodiscard]] bool is_loading() const { return next_screen_ || loaded_ < 1; }
  /// Of the picture, in pixels.
  void resize(glm::ivec2 size) { picture_ = {0, 0, size.x, size.y}; }
  [[nodiscard]] std::span<const DrawList> picture();
  /// Leaves nothing to come into the next picture later.
  void finish_picture();
  void sound(std::span<std::int16_t> samples) { audio_system_.render(samples); }
  [[nodiscard]] std::vector<Feedback> feedback() const {
    return is_loading() ? std::vector<Feedback>() : screen_->feedback();
  }

  [[nodiscard]] MenuContext& menu_context() { return menu_; }
  [[nodiscard]] Quality quality() const;
  /// None unless a race is being driven.
  [[nodiscard]] const Race* race() const { return screen_ ? screen_->race() : nullptr; }
  [[nodiscard]] bool is_driven() const { return screen_ && screen_->is_driven(); }
  [[nodiscard]] bool shows_menus() const {
    return !is_loading() && !movie_player_.is_open() && menu_.menus.is_open() &&
           !screen_->hides_menus();
  }
  /// The page that is on show, for a script.
  [[nodiscard]] Json describe() const;

 private:
  void show_showroom(const Backdrop& backdrop) override;
  void drive() override;
  void drive_online() override;
  void restart_race() override;
  void watch(std::shared_ptr<const Replay> replay, bool in_front) override;
  void quit() override { running_ = false; }
  [[nodiscard]] std::vector<std::string> voices() const override;
  [[nodiscard]] std::vector<std::string> languages() const override;

  /// `make` is called after the frame: behind the loading picture, unless that stage is at hand.
  void change_screen(const std::string& stage_id, std::function<std::unique_ptr<Screen>()> make);
  void open_next_screen();
  const std::shared_ptr<const Stage>& stage(const std::string& id);
  [[nodiscard]] ReplayAssets assets_of(const Replay& replay);
  void use_data();
  void go_on_loading();
  void take_dropped(const std::string& path);
  void apply_settings();
  void follow_files(std::chrono::nanoseconds elapsed);
  /// Moves the camera that share of the way.
  void make_room_for_card(double fraction);
  void wait_for_idleness(const Frame& frame);

  Options options_;
  Storage& storage_;
  MoviePlayer movie_player_;
  UserDiscs discs_;
  Library& library_ = discs_.library();
  FileWatch stage_file_{library_};
  MenuContext menu_;
  Presenter presenter_{Quality::low};
  AudioSystem audio_system_;
  TelemetrySender telemetry_;
  const ScreenContext context_{menu_, presenter_, audio_system_, telemetry_};
  std::shared_future<Font> font_ = run_async([] { return Font(); });
  MenuInput menu_input_;
  std::optional<Settings> applied_;

  std::shared_ptr<const Stage> stage_;  ///< The last that was shown.
  std::string stage_id_;  ///< What it was asked for by; empty if it is a replay's own.
  std::unique_ptr<Screen> screen_;
  std::function<std::unique_ptr<Screen>()> next_screen_;
  bool next_is_slow_ = false;
  std::string loading_name_;
  std::string dropped_;  ///< A file that waits for loading to end.
  float loaded_ = 0;
  bool was_loading_ = true;  ///< The time that it took is not the game's.

  Viewport picture_{0, 0, 1280, 720};
  std::vector<DrawList> lists_;
  std::chrono::nanoseconds idle_{}, since_scan_{};
  bool running_ = true;
};

}  // namespace hairpin
