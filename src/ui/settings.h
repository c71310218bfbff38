#pragma once

#include "game/assists.h"
#include "game/co_driver.h"
#include "game/save/stored_file.h"
#include "gfx/effects.h"
#include "gfx/quality.h"
#include "input/bindings.h"
#include "input/force_feedback.h"
#include "input/menu_bindings.h"

namespace hairpin::ui {

enum class QualityChoice : std::uint8_t { low, medium, high, automatic };
constexpr auto enum_names(QualityChoice /*tag*/) {
  return std::array{"low", "medium", "high", "automatic"};
}
enum class SplitLayout : std::uint8_t { stacked, side_by_side };
constexpr auto enum_names(SplitLayout /*tag*/) { return std::array{"stacked", "side-by-side"}; }
enum class Units : std::uint8_t { metric, imperial };
constexpr auto enum_names(Units /*tag*/) { return std::array{"metric", "imperial"}; }
enum class RevCounter : std::uint8_t { dial, digital, bar };
constexpr auto enum_names(RevCounter /*tag*/) { return std::array{"dial", "digital", "bar"}; }
enum class HudWidth : std::uint8_t { wide, ultrawide, full };
constexpr auto enum_names(HudWidth /*tag*/) { return std::array{"16:9", "21:9", "full"}; }
enum class CaptionChoice : std::uint8_t { off, speech, all };
constexpr auto enum_names(CaptionChoice /*tag*/) { return std::array{"off", "speech", "all"}; }

/// When the HUD and the menus have the art and sounds of the user's disc.
enum class PresentationChoice : std::uint8_t {
  automatic,  ///< While one of the disc's stages is shown.
  classic,
  modern,
};
constexpr auto enum_names(PresentationChoice /*tag*/) {
  return std::array{"automatic", "classic", "modern"};
}

/// Whether the game may download the land round a route.
enum class DownloadConsent : std::uint8_t { ask, allowed, refused };
constexpr auto enum_names(DownloadConsent /*tag*/) {
  return std::array{"ask", "allowed", "refused"};
}

/// The settings that all players on this machine share. The user may edit their file.
struct Settings {
  static constexpr game::FileFormat format{"settings.toml", 1, game::FileFormat::Author::user};

  QualityChoice quality = QualityChoice::automatic;
  /// The quality at which the automatic choice last settled, where it starts the next time.
  QualityChoice measured_quality = QualityChoice::automatic;
  bool full_screen = false, vsync = true;
  int width = 1280, height = 720;
  int display = 1;
  int frame_cap = 0;  ///< It is in frames a second, or 0 for none.
  static constexpr int min_render_scale = 25, max_render_scale = 200, automatic_render_scale = 0;
  int render_scale_percent = automatic_render_scale;
  gfx::EffectChoices effects{};
  SplitLayout split_layout = SplitLayout::stacked;

  int effects_percent = 100, voice_percent = 100, music_percent = 70;
  game::CallTiming calls = game::CallTiming::normal;
  game::Speaker co_driver = game::Speaker::man;
  std::string voice;

  Units units = Units::metric;
  RevCounter rev_counter = RevCounter::dial;
  HudWidth hud_width = HudWidth::ultrawide;
  int hud_scale_percent = 100;
  CaptionChoice captions = CaptionChoice::off;
  bool pace_notes = true, standings = true, map = true;
  PresentationChoice presentation = PresentationChoice::automatic;
  std::string language;

  game::BrakingLineChoice braking_line = game::BrakingLineChoice::off;
  bool rewind = false;

  int cockpit_fov_deg = 54, seat_up_cm = 0, seat_forward_cm = 0;
  bool cockpit_wheel = true;

  /// The first strength is low, because a direct-drive wheel can hurt a wrist.
  int force_percent = 30;
  int rumble_percent = 70;
  int lock_to_lock_deg = input::default_lock_to_lock_deg;
  bool reversed_force = false, damped_steering = false;
  std::vector<std::string> wheels;  ///< The ids of wheels that claim to be gamepads.
  std::vector<std::string> data;    ///< The folders and images of the user's own games.

  bool telemetry = false;
  std::vector<std::string> telemetry_to{"127.0.0.1:20777"};

  DownloadConsent downloads = DownloadConsent::ask;
  int cache_mb = 500;
  std::string elevation_url =
      "https://s3.amazonaws.com/elevation-tiles-prod/terrarium/{z}/{x}/{y}.png";
  std::string map_url = "https://overpass-api.de/api/interpreter";

  input::PlayerBindings bindings{input::Bindings::defaults(0), input::Bindings::defaults(1),
                                 input::Bindings::defaults(2), input::Bindings::defaults(3)};

  input::MenuBindings menu_bindings = input::MenuBindings::defaults();

  [[nodiscard]] input::FeedbackOptions feedback_options() const {
    return {force_percent / 100.0F, rumble_percent / 100.0F, reversed_force};
  }

  /// An invalid value is reported to `warn`, and keeps its default.
  [[nodiscard]] static Settings read(const TomlValue& table, const LogSink& warn);
  [[nodiscard]] std::string text() const;

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// Describes a setting that is a number, a switch or a choice, for both the file and the menus.
struct Option {
  const char* section;
  const char* key;
  const char* label;  ///< It is empty if `add_options` is not to show the setting.
  const char* meaning;
  int low = 0, high = 1;
  int stride = 1;                      ///< The change for one key press.
  std::span<const char* const> names;  ///< The names of a choice's values.
  bool is_switch = false;
  const char* unit = "%";  ///< It follows a number in the menus.
  std::function<int(const Settings&)> get;
  std::function<void(Settings&, int)> set;
};
[[nodiscard]] std::span<const Option> all_options();

}  // namespace hairpin::ui
