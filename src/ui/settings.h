#pragma once

#include "game/co_driver.h"
#include "game/save/stored_file.h"
#include "gfx/quality.h"
#include "input/bindings.h"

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

/// What holds for everyone who plays on this machine. A person may edit its file.
struct Settings {
  static constexpr game::FileFormat format{"settings.toml", 1, game::FileFormat::Author::person};

  QualityChoice quality = QualityChoice::automatic;
  bool full_screen = false;
  int width = 1280, height = 720;
  SplitLayout split_layout = SplitLayout::stacked;

  int effects_percent = 100, voice_percent = 100, music_percent = 70;
  game::CallTiming calls = game::CallTiming::normal;
  std::string voice;

  Units units = Units::metric;
  RevCounter rev_counter = RevCounter::dial;
  bool pace_notes = true, standings = true, map = true;
  std::string language;

  int force_percent = 70, rumble_percent = 70;
  bool reversed_force = false, damped_steering = false;
  std::vector<std::string> data;  ///< The folders and images of the user's own games.

  bool telemetry = false;
  std::vector<std::string> telemetry_to{"127.0.0.1:20777"};
  input::PlayerBindings bindings{input::Bindings::defaults(0), input::Bindings::defaults(1)};

  /// A value that is wrong is passed to `complain`, and the default stays.
  [[nodiscard]] static Settings read(const TomlValue& table, const LogSink& complain);
  [[nodiscard]] std::string text() const;

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// One setting that is a number, a switch or a choice: both its line of the file and its row of a
/// page.
struct Option {
  const char* section;
  const char* key;
  const char* label;
  const char* meaning;
  int low = 0, high = 1;
  int stride = 1;                      ///< Of a press on its row; 0 if it has no row.
  std::span<const char* const> names;  ///< Of a choice.
  bool is_switch = false;
  std::function<int(const Settings&)> get;
  std::function<void(Settings&, int)> set;
};
[[nodiscard]] std::span<const Option> all_options();

}  // namespace hairpin::ui
