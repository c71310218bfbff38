#include "game/modes/mode_info.h"

#include "core/names.h"
#include "game/modes/arcade.h"
#include "game/modes/challenge.h"
#include "game/modes/championship.h"
#include "game/modes/menu_selection.h"
#include "game/modes/rally.h"
#include "game/modes/time_trial.h"

namespace hairpin::game {
namespace {

/// To add a game mode, write its `GameMode` and its factory, and add a row here.
const std::vector<ModeInfo>& mode_table() {
  using enum ModeOption;
  constexpr int max_taking_turns = 4;
  static const std::vector<ModeInfo> table{
      {.id = tr_noop("championship"),
       .group = ModeGroup::rally,
       .description = tr_noop("Eight rallies against fifteen rivals. It is saved as you go."),
       .max_players = max_taking_turns,
       .stage_kind = StageKind::calendar,
       .options{difficulty, disc_stages, turns_or_split, unlocked_cars_only, saved, damage},
       .make = make_championship},
      {.id = tr_noop("single-rally"),
       .group = ModeGroup::rally,
       .description = tr_noop("One country's stages, with service areas between them."),
       .max_players = max_taking_turns,
       .stage_kind = StageKind::country,
       .options{difficulty, disc_stages, turns_or_split, damage},
       .make = make_single_rally},
      {.id = tr_noop("single-stage"),
       .group = ModeGroup::rally,
       .description = tr_noop("Any stage in any weather, against the rivals' times."),
       .max_players = max_taking_turns,
       .stage_kind = StageKind::stage,
       .options{difficulty, weather, car_setup, turns_or_split, damage},
       .make = make_single_stage},
      {.id = tr_noop("time-trial"),
       .group = ModeGroup::rally,
       .description = tr_noop("Four medals to win, against ghosts and the record."),
       .max_players = max_taking_turns,
       .stage_kind = StageKind::stage,
       .options{weather, ghost, car_setup, turns_or_split},
       .make = make_time_trial},
      {.id = tr_noop("challenge"),
       .group = ModeGroup::rally,
       .description = tr_noop("A knockout on a super special, head to head."),
       .max_players = MenuSelection::max_players,
       .stage_kind = StageKind::super_special,
       .options{difficulty, bracket},
       .make = make_challenge},

      {.id = tr_noop("arcade-championship"),
       .group = ModeGroup::arcade,
       .description = tr_noop("Three circuits, six cars, and points for the first five."),
       .max_players = MenuSelection::max_split_players,
       .stage_kind = StageKind::circuit_class,
       .options{difficulty, disc_stages, always_split, unlocked_cars_only},
       .make = make_arcade_championship},
      {.id = tr_noop("quick-race"),
       .group = ModeGroup::arcade,
       .description = tr_noop("One circuit. Two players alone have more ways to race."),
       .max_players = MenuSelection::max_split_players,
       .stage_kind = StageKind::circuit,
       .options{difficulty, computer_cars, always_split},
       .make = make_quick_race},
      {.id = tr_noop("lap-trial"),
       .group = ModeGroup::arcade,
       .description = tr_noop("Laps against the record, and the ghost of your best run."),
       .max_players = 1,
       .stage_kind = StageKind::circuit,
       .options{weather, ghost, car_setup},
       .make = make_lap_trial},
      {.id = tr_noop("skill-test"),
       .group = ModeGroup::arcade,
       .description = tr_noop("Through every gate in turn. Each one that you miss costs 10 s."),
       .max_players = max_taking_turns,
       .stage_kind = StageKind::skill_test,
       .options{weather, ghost},
       .make = make_skill_test},

      // The network protocol sends an online mode as its index in this group. So add a row at the
      // end, and raise `protocol_version`.
      {.id = tr_noop("stage"),
       .group = ModeGroup::online,
       .description = tr_noop("One stage. The others are seen, but cannot be touched."),
       .max_players = sim::max_cars,
       .stage_kind = StageKind::stage,
       .options{damage},
       .make = make_online_race},
      {.id = tr_noop("rally"),
       .group = ModeGroup::online,
       .description = tr_noop("Several stages, with service between them."),
       .max_players = sim::max_cars,
       .stage_kind = StageKind::country,
       .options{damage},
       .make = make_online_rally},
      {.id = tr_noop("time-trial"),
       .group = ModeGroup::online,
       .description = tr_noop("One stage, with no damage."),
       .max_players = sim::max_cars,
       .stage_kind = StageKind::stage,
       .make = make_online_race},
      {.id = tr_noop("arcade"),
       .group = ModeGroup::online,
       .description = tr_noop("A circuit, door to door."),
       .max_players = sim::max_cars,
       .stage_kind = StageKind::circuit,
       .options{contact},
       .make = make_online_race},
  };
  return table;
}

}  // namespace

std::vector<const ModeInfo*> modes_in(ModeGroup group) {
  std::vector<const ModeInfo*> modes;
  for (const ModeInfo& mode : mode_table()) {
    if (mode.group == group) modes.push_back(&mode);
  }
  return modes;
}

const ModeInfo* find_mode(ModeGroup group, std::string_view id) {
  for (const ModeInfo& mode : mode_table()) {
    if (mode.group == group && mode.id == id) return &mode;
  }
  return nullptr;
}

}  // namespace hairpin::game
