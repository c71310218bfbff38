#include "app/screens/run_saver.h"

#include "core/serialise.h"

namespace hairpin {

void RunSaver::mark_saved() {
  saved_step_ = meeting_.race.replay().last_step();
  saved_mishaps_ = mishaps_hash();
}

int RunSaver::unsaved_steps(const Contest& contest) const {
  return contest.season() == nullptr ? 0 : meeting_.race.replay().last_step() - saved_step_;
}

std::uint64_t RunSaver::mishaps_hash() const {
  std::uint64_t hash = 0;
  for (int person = 0; person < meeting_.heat.people(); ++person) {
    const CarState& car = meeting_.race.state().cars[person];
    hash = hash_of(hash, car.damage, car.recovery.count);
  }
  return hash;
}

void RunSaver::save_if_due(Contest& contest) {
  // A car that scrapes along a wall is damaged in every step.
  constexpr int least_steps_between = 4;
  const int due_after = mishaps_hash() == saved_mishaps_ ? steps_per_second : least_steps_between;
  if (unsaved_steps(contest) < due_after || archive_.seasons.is_saving()) return;
  contest.keep_run(meeting_.saved_run());
  archive_.seasons.save_in_background(*contest.season());
  mark_saved();
}

void RunSaver::save_now(Contest& contest) {
  if (unsaved_steps(contest) == 0) return;
  contest.keep_run(meeting_.saved_run());
  save(contest, archive_);
  mark_saved();
}

}  // namespace hairpin
