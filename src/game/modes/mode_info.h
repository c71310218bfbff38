#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "game/modes/game_mode.h"

namespace hairpin::game {

/// The menu that lists a mode.
enum class ModeGroup : std::uint8_t { rally, arcade, online };

/// What the player chooses to drive on.
enum class StageKind : std::uint8_t {
  calendar,       ///< There is no choice: the mode runs every country's rally.
  country,        ///< One country's rally.
  stage,          ///< Any single stage.
  super_special,  ///< A stage with two lanes.
  circuit_class,  ///< A fixed series of circuits.
  circuit,        ///< Any single circuit.
  skill_test,     ///< A course of gates. Only another game has any.
};

/// A setting that a mode offers, or a rule that code outside the mode must know of.
enum class ModeOption : std::uint8_t {
  difficulty,
  weather,  ///< The weather and the hour.
  ghost,
  car_setup,           ///< The car is set up in the menu, because there is no service area.
  disc_stages,         ///< The stages of the user's disc may replace ours.
  bracket,             ///< The size of a knockout's first round, and whether it has byes.
  computer_cars,       ///< The number of opponents. With none, two players can choose a duel.
  turns_or_split,      ///< The players choose between taking turns and a split screen.
  always_split,        ///< The players always share a split screen.
  unlocked_cars_only,  ///< Only cars that the driver has won may enter.
  saved,               ///< Starting the mode replaces the driver's saved championship.
  contact,             ///< Online cars can collide.
  damage,              ///< Cars can be damaged.
};

/// One row of the table of game modes. The menus, the command line and the server learn all that
/// they know about a mode from its row.
struct ModeInfo {
  /// Scripts and `--mode` use the id, and its translation is the mode's title. It is unique in its
  /// group.
  std::string_view id;
  ModeGroup group = ModeGroup::rally;
  std::string_view description;
  int max_players = 1;
  StageKind stage_kind = StageKind::stage;
  std::vector<ModeOption> options;
  /// The factory throws an Error if a stage or a car is missing.
  std::unique_ptr<GameMode> (*make)(const ModeSetup& setup) = nullptr;

  [[nodiscard]] bool has(ModeOption option) const {
    return std::ranges::find(options, option) != options.end();
  }
};

/// Returns a group's rows, in the order of its menu.
[[nodiscard]] std::vector<const ModeInfo*> modes_in(ModeGroup group);
/// Returns null if the group has no such mode.
[[nodiscard]] const ModeInfo* find_mode(ModeGroup group, std::string_view id);

}  // namespace hairpin::game
