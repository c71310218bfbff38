#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ai/difficulty.h"
#include "content/car/car_setup.h"
#include "content/country.h"
#include "content/handling.h"
#include "content/stage/surface.h"
#include "formats/geo.h"
#include "game/co_driver.h"
#include "game/modes/mode_info.h"
#include "gfx/quality.h"
#include "import/places/route_options.h"
#include "import/sharing/share.h"
#include "scene/cameras/camera_rig.h"

namespace hairpin::app {

enum class DriverKind : std::uint8_t { autopilot, keys, pipe };
constexpr auto enum_names(DriverKind /*tag*/) { return std::array{"autopilot", "keys", "pipe"}; }

enum class InputMode : std::uint8_t { analogue, keys };
constexpr auto enum_names(InputMode /*tag*/) { return std::array{"analogue", "keys"}; }

enum class Gearbox : std::uint8_t { automatic, manual };
constexpr auto enum_names(Gearbox /*tag*/) { return std::array{"automatic", "manual"}; }

/// Parses "WxH". Returns nothing for any other text, or if a side is not from 16 to 8192.
[[nodiscard]] std::optional<glm::ivec2> parse_size(std::string_view text);

/// The validated command line. Each command reads the options that it offers.
struct Options {
  // These describe the race.
  std::string stage = "finland-01";
  std::string car;  ///< If it is empty, the default car is used.
  std::vector<std::string> data;
  std::optional<Fixed> hour;
  std::optional<content::Weather> weather, finish_weather;
  std::optional<content::Handling> handling;
  std::optional<content::Tyre> tyre;
  std::optional<Gearbox> gearbox;
  content::CarSetup setup;  ///< Only its gearing and classic sliders are used.
  std::array<std::optional<double>, count_of<content::Setting>> settings;  ///< In their real units.
  std::optional<content::Aids> aids;
  bool no_terminal_damage = false;
  int opponents = 0;
  int laps = 1;
  std::optional<std::uint64_t> seed;
  std::optional<ai::Difficulty> difficulty;
  std::vector<std::string> ghosts;  ///< `play` races these replays.
  std::string ghost;                ///< `share` sends this one.
  std::shared_ptr<const importer::Share>
      share;  ///< It is set if STAGE was a code or a shared file.

  // These choose the driver.
  std::optional<DriverKind> driver;
  std::string inputs;
  bool branches = false;  ///< The autopilot takes the side roads.
  std::optional<InputMode> input_mode;

  // These set a run's length and its outputs.
  std::optional<double> seconds;
  std::optional<int> fps;
  std::string telemetry, record;
  std::vector<std::string> udp;  ///< Where telemetry is sent.
  std::optional<int> stages;
  bool resume = false;
  bool json = false;
  bool force = false;  ///< Outputs may replace the user's own work.

  // These describe the picture.
  std::optional<gfx::Quality> quality;
  std::optional<int> render_scale_percent;  ///< It is 0 for automatic, as in the settings.
  std::optional<view::CameraKind> camera;
  std::optional<float> chase_distance_m, chase_height_m;
  std::optional<glm::ivec2> size;
  std::optional<int> frames;  ///< How many a benchmark measures.
  int players = 1;
  bool no_hud = false;
  bool mirror = false;  ///< It mirrors only picture, sound and steering, and not the simulation.
  std::vector<double> at_s{0};
  std::string output;

  // These describe the sound.
  std::string audio;
  std::string voice;
  std::optional<game::CallTiming> calls;
  std::optional<game::Speaker> co_driver;
  std::optional<int> effects_percent, voice_percent, music_percent;

  // These select a part of a route file.
  std::string track;
  bool reverse = false;
  std::optional<importer::HeightSource> heights;
  std::optional<content::Country> country;
  double from_km = 0;
  std::optional<double> to_km;
  double trim_m = 0;  ///< This much is left out at each end.

  // These give a route its real landscape.
  std::vector<std::string> elevation;  ///< Files, or folders of tiles.
  std::string map;
  std::vector<formats::GeoPoint> via;
  bool fetch = false;
  std::optional<double> width_m;
  std::optional<content::Surface> surface;

  // A preview's camera position and target. Each is empty, or holds x, y and z.
  std::vector<float> eye, towards;

  // These are for online play.
  std::string address, name, password;
  std::optional<int> port, seats;
  std::optional<const game::ModeInfo*> mode;
  int events = 1;  ///< A headless game ends after this many events, or never if it is 0.
  bool headless = false;

  // These are for clubs.
  std::string club, club_folder, page_folder;
  int rules = 0;  ///< A board's season, or 0 for the current one.
  int first_place = 1;
  std::optional<int> removed_run;
  std::string removed_driver;

  std::string listed;      ///< It is "stages" or "cars".
  std::string file;        ///< A replay, a script or a file of a game.
  std::string other_file;  ///< The replay that `compare` measures `file` against.

  [[nodiscard]] importer::RouteOptions route() const {
    return {track, heights.value_or(importer::HeightSource::file)};
  }
  [[nodiscard]] glm::ivec2 picture_size() const { return size.value_or(glm::ivec2(1280, 720)); }
};

}  // namespace hairpin::app
