#pragma once

#include "core/network.h"
#include "game/modes/arcade.h"
#include "game/modes/lobby_settings.h"

namespace hairpin {

enum class Mode : std::uint8_t {
  championship,
  single_rally,
  single_stage,
  time_trial,
  challenge,
  arcade_championship,
  quick_race,
  lap_trial
};
template <>
inline constexpr auto names_of<Mode> =
    std::array{"championship", "single-rally",        "single-stage", "time-trial",
               "challenge",    "arcade-championship", "quick-race",   "lap-trial"};

/// What has been chosen on the way to a start line. Each mode reads its own part.
struct MenuSelection {
  static constexpr int max_players = 8;

  std::optional<Mode> playing;  ///< None if the mode came from somewhere else.
  int players = 1;
  bool split = false;
  std::array<std::string, max_players> drivers;  ///< From the second on; empty for a guest.
  Difficulty difficulty = Difficulty::novice;
  Country country;
  std::string stage = "finland-01", super_special = "japan-11", circuit = "circuit-01";
  std::optional<Weather> weather = Weather::clear;  ///< None: by chance.
  std::string weather_chosen_for;                   ///< The stage that was last to suggest its own.
  bool from_disc =
      true;  ///< Rallies and arcade classes take the stages of the user's disc, if there is one.
  std::optional<CarSetup>
      setup;       ///< For single stages and time trials. None: what suits the stage.
  int places = 4;  ///< In a challenge's draw.
  bool byes = false;
  int arcade_class = 1;
  Arcade::Config race;  ///< Its laps, cars and duel.

  // Online.
  LobbySettings lobby_settings;
  Address listen_on{.port = default_game_port};
  std::string password, address;
  std::string online_name, online_car;  ///< Empty: the driver's own.
};

}  // namespace hairpin
