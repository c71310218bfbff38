#include "game/modes/time_trial.h"

namespace hairpin {

TimeTrial::TimeTrial(const Party& party, const std::string& stage, int laps) {
  for (std::size_t turn = 0; turn < party.crews.size(); turn += heats_.back().starters.size()) {
    Heat& heat = heats_.emplace_back(party.heat(stage, turn));
    heat.race.laps = laps;
    heat.race.damage = false;
    heat.ghost = true;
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
