#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/io/address.h"
#include "game/content_index.h"
#include "game/medal_tier.h"
#include "game/modes/arcade.h"
#include "game/modes/lobby_settings.h"
#include "game/modes/mode_info.h"

namespace hairpin::game {

/// Which medal's run drives as a ghost in a trial.
struct MedalGhost {
  bool is_on = true;
  std::optional<MedalTier> tier;  ///< With none, it is the next medal that the driver lacks.
};

/// The choices that the player has made in the menus. Each mode reads the ones that it offers.
struct MenuSelection {
  static constexpr int max_players = 8, max_split_players = 4;

  int players = 1;
  bool split = false;
  /// The names of the second and later players. An empty name is a guest.
  std::array<std::string, max_players> drivers;
  ai::Difficulty difficulty = ai::Level::novice;
  content::Country country;
  std::string stage = "finland-01", super_special = "japan-11", circuit = "circuit-01";
  std::string skill_test;
  std::optional<content::Weather> weather =
      content::Weather::clear;     ///< With none, the weather is random.
  std::string weather_chosen_for;  ///< The last stage that suggested its own weather.
  std::optional<Fixed> hour;       ///< With none, each stage has its own time of day.
  MedalGhost medal_ghost;
  bool from_disc = true;  ///< Modes that can use the stages of the user's disc do so.
  std::optional<content::CarSetup> setup;  ///< With none, the car is set up to suit the stage.
  int places = 4;                          ///< The size of a challenge's first round.
  bool byes = false;
  int arcade_class = 1;
  Arcade::Config race;  ///< The laps, opponents and duel of a circuit race.

  // The command line can set these. They then replace the drivers' own, until a menu changes them.
  std::optional<content::Handling> handling;
  std::optional<bool> terminal_damage;
  std::optional<content::Aids> aids;

  // These are for online play.
  LobbySettings lobby_settings;
  Address listen_on{.port = default_game_port};
  std::string password, address;
  std::string online_name, online_car;  ///< If they are empty, the driver's own are used.

  /// Clamps the choices to those that `mode` can play.
  void fit_to(const ModeInfo& mode, const ContentIndex& content_index);
  /// Returns the stage that is chosen for `mode`, or null if the mode is not one race on any one
  /// stage of its kind.
  [[nodiscard]] std::string* single_stage_of(const ModeInfo& mode);
  /// Returns false if the chosen circuit is an open road, which is raced from end to end.
  [[nodiscard]] bool circuit_has_laps(ContentIndex& content_index) const;
};

/// The arguments of a mode's factory. The mode may keep a reference only to the content provider.
struct ModeSetup {
  const ModeInfo& mode;
  const MenuSelection& selection;
  ContentIndex& content_index;
  Party party;
  std::uint64_t seed = 0;
  bool from_disc = false;  ///< The stages of the user's disc replace ours.

  /// Returns the chosen weather, or else one that is drawn for that stage.
  [[nodiscard]] content::Weather weather_on(const std::string& stage) const;
};

}  // namespace hairpin::game
