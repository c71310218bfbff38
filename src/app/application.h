#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/adaptive_quality.h"
#include "app/frame_composer.h"
#include "app/navigator.h"
#include "app/photo/photo_album.h"
#include "app/screen_stack.h"
#include "app/screens/photo_screen.h"
#include "app/sharing.h"
#include "app/stage_cache.h"
#include "app/user_discs.h"
#include "app/user_files.h"
#include "club/client.h"
#include "game/session.h"
#include "platform/http_client.h"

namespace hairpin::app {

[[nodiscard]] gfx::Quality quality_of(ui::QualityChoice chosen, gfx::Quality automatic);

/// Owns the parts of the game, and runs them in order for each frame. It needs a GL context only
/// to be drawn.
class Application {
 public:
  /// Borrows the storage, the network and the HTTP client. The last two may be null. It opens on
  /// the main menu, unless `open_on_stage` or `open_on_replay` is called. Destroying it saves a run
  /// that is under way.
  Application(const Options& options, Storage& storage, std::uint64_t seed,
              net::Network* network = nullptr, platform::HttpClient* http = nullptr);
  Application(const Application&) = delete;

  /// Lets the player join a club. It borrows `web`.
  void enable_clubs(net::WebClient& web);

  /// Replaces the main menu with the first start's questions, if they are still unanswered.
  void welcome_new_player();

  // These throw an Error if the stage or a car cannot be loaded.
  /// Opens the race that the command line describes.
  void open_on_stage();
  /// Opens its stage with the player's own car, handling and aids, as a link does.
  void open_on_linked_stage();
  void open_on_replay(const std::shared_ptr<const game::Replay>& replay);

  /// It decides the quality and the render scale while their settings are automatic.
  AdaptiveQuality adaptive;
  DrivingScreen::DriverOverride driver_override;
  /// If it is false, only `finish_picture` builds scenery.
  bool builds_scenery = true;

  /// Reads the devices, and runs the steps that are due. Returns false once the player has quit.
  [[nodiscard]] bool frame(std::chrono::nanoseconds elapsed, const input::DeviceState& devices);
  /// Call this for each frame that is shown, if the automatic settings are to adapt.
  void measure_frame(const AdaptiveQuality::Timing& timing);
  [[nodiscard]] bool is_loading() const { return screens_.has_pending() || loaded_ < 1; }
  /// Sets the picture's size in pixels.
  void resize(glm::ivec2 size) { composer_.viewport = {0, 0, size.x, size.y}; }
  [[nodiscard]] std::span<const gfx::DrawList> picture();
  /// Ends all transitions and builds all scenery, so that the next picture is complete.
  void finish_picture();
  /// Takes the picture that the photo mode has asked for, if any. Call it after `frame`.
  void take_photo(const CaptureImage& capture);
  /// This alone may be called from another thread at any time.
  void sound(std::span<std::int16_t> samples) { audio_system_.render(samples); }
  /// Call this when `voice_recordings` has changed.
  void reload_voice() { audio_system_.reload_voice(); }
  [[nodiscard]] std::vector<input::Feedback> feedback() const;

  [[nodiscard]] game::Session& session() { return session_; }
  [[nodiscard]] ui::MenuContext& menu_context() { return menu_; }
  [[nodiscard]] gfx::Quality quality() const;
  [[nodiscard]] int render_scale_percent() const;
  [[nodiscard]] bool wants_text() const { return shows_menus() && menu_.menus.page().id == "text"; }
  /// Returns null unless a race is being driven.
  [[nodiscard]] const game::Race* race() const {
    return screens_.empty() ? nullptr : screens_.top().race();
  }
  [[nodiscard]] bool is_driven() const { return !screens_.empty() && screens_.top().is_driven(); }
  [[nodiscard]] bool offers_rewind() const {
    return !screens_.empty() && screens_.top().offers_rewind();
  }
  /// Returns whether the first player is driving a car that needs its gears changed.
  [[nodiscard]] bool offers_gears() const;
  [[nodiscard]] bool shows_photo_mode() const { return photo_screen() != nullptr; }
  /// Returns whether the replay viewer has the controls.
  [[nodiscard]] bool shows_replay() const;
  /// Returns whether the stage editor has the controls.
  [[nodiscard]] bool shows_editor() const;
  [[nodiscard]] bool shows_menus() const {
    return !is_loading() && menu_.menus.is_open() && !screens_.top().hides_menus();
  }
  /// Describes what is on screen, for a script's dump.
  [[nodiscard]] Json describe() const;

 private:
  /// Returns null unless the photo mode is on top.
  [[nodiscard]] PhotoScreen* photo_screen() const;
  void apply_settings();
  void choose_presentation();
  void play_next_opening_film();
  void continue_loading();
  void open_pending_screen();
  void load_scenery();
  void run_menus(const Frame& frame);
  void run_screen(const Frame& frame);
  void hot_reload(std::chrono::nanoseconds elapsed);

  Options options_;
  Storage& storage_;
  ui::Notices notices_;
  const LogSink log_;
  UserDiscs discs_;
  importer::ContentRegistry& registry_ = discs_.registry();
  game::Session session_;
  ui::MenuContext menu_;
  std::unique_ptr<ui::RouteImporter> route_importer_;
  std::optional<club::Client> club_;  ///< It outlasts the screens, which may finish a run.
  UserFiles files_;
  PhotoAlbum album_{storage_, menu_};
  Sharing sharing_{storage_, registry_, session_, options_.stage, log_};
  input::MenuInput menu_input_;
  Presenter presenter_{gfx::Quality::low};
  AudioSystem audio_system_;
  TelemetrySender telemetry_;
  const ScreenContext context_{session_, menu_, presenter_, audio_system_, telemetry_};
  FrameComposer composer_{context_};
  StageCache stages_{registry_};
  editor::StageEditor editor_{menu_, storage_, registry_};
  editor::Workspace workspace_{editor_};
  ScreenStack screens_;  ///< It comes after all that screens borrow, so it is destroyed first.
  Navigator navigator_{context_, screens_, stages_, driver_override, options_, workspace_};

  std::optional<ui::Settings> applied_settings_;
  std::deque<std::string> opening_films_;   ///< Those that are still to play.
  std::vector<std::string> dropped_files_;  ///< They wait for loading to end.
  std::string pasted_;                      ///< It waits likewise.
  float loaded_ = 0;         ///< The fraction of the nearby scenery that has been built.
  bool was_loading_ = true;  ///< The time spent on loading is not game time.
  bool awaits_welcome_ = false;
  std::chrono::nanoseconds since_scan_{};
};

}  // namespace hairpin::app
