#include "game/save/run_saver.h"

#include "core/io/serialise.h"

namespace hairpin::game {

void RunSaver::mark_saved() {
  saved_cs_ = race_session_.race.replay().end_cs();
  saved_incidents_ = incidents_hash();
}

int RunSaver::unsaved_cs(const GameMode& game_mode) const {
  return game_mode.season() == nullptr ? 0 : race_session_.race.replay().end_cs() - saved_cs_;
}

std::uint64_t RunSaver::incidents_hash() const {
  std::uint64_t hash = 0;
  for (int person = 0; person < race_session_.config.human_count(); ++person) {
    const sim::CarState& car = race_session_.race.state().cars[person];
    hash = hash_of(hash, car.damage, car.recovery.count, car.progress.penalty_cs,
                   car.progress.retired);
  }
  return hash;
}

void RunSaver::save_if_due(GameMode& game_mode) {
  // A car that scrapes along a wall is damaged in every step.
  constexpr int min_between_cs = 16;
  const int due_after_cs =
      incidents_hash() == saved_incidents_ ? content::cs_per_s : min_between_cs;
  if (unsaved_cs(game_mode) < due_after_cs || save_data_.seasons.is_saving()) return;
  game_mode.keep_run(race_session_.saved_run());
  save_data_.seasons.save_in_background(*game_mode.season());
  mark_saved();
}

void RunSaver::save_now(GameMode& game_mode) {
  if (unsaved_cs(game_mode) == 0) return;
  game_mode.keep_run(race_session_.saved_run());
  save(game_mode, save_data_);
  mark_saved();
}

}  // namespace hairpin::game
