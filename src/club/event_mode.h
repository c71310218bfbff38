#pragma once

#include <string>
#include <string_view>

#include "game/modes/time_trial.h"
#include "game/replay/replay.h"

namespace hairpin::club {

/// A driver's one attempt at a stage of an event. Any run after it is practice.
class EventMode : public game::TimeTrial {
 public:
  /// `road` is the club's description of the race.
  EventMode(const game::Replay& road, const game::Party& party, const std::string& event,
            int stage);

  [[nodiscard]] game::RaceConfig next_race() const override;
  void restart() override;

 private:
  game::RaceConfig::Attempt attempt_;
  bool is_practice_ = false;
};

// A club describes an event's race as the head of a replay, which has the road and the set-up.
[[nodiscard]] std::string encode_road(const game::Replay& road);
/// Throws an Error if the bytes are not such a description.
[[nodiscard]] game::Replay decode_road(std::string_view bytes);

}  // namespace hairpin::club
