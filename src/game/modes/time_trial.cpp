#include "game/modes/time_trial.h"

namespace hairpin {

TimeTrial::TimeTrial(const Party& party, const std::string& stage, int laps) {
  for (std::size_t turn = 0; turn < party.crews.size(); turn += configs_.back().starters.size()) {
    RaceConfig& config = configs_.emplace_back(party.race_config(stage, turn));
    config.race.laps = laps;
    config.race.damage = false;
    config.ghost = true;
  }
}

Report TimeTrial::record(const Stage& /*stage*/, const Outcome& outcome) {
  ++next_;
  for (const Result& result : outcome) timings_.push_back(result.timing);
  if (timings_.size() == 1) return {};
  return {.boards{by_time(timings_)}};
}

void TimeTrial::restart() {
  next_ = 0;
  timings_.clear();
}

}  // namespace hairpin
