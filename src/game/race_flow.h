#pragma once

#include <cstdint>

#include "content/time_step.h"

namespace hairpin::game {

/// How long a car is given to stop after the finish.
inline constexpr int finish_braking_steps = 4 * content::steps_per_second;

/// Where one player is in a race.
enum class Phase : std::uint8_t { loading, line, countdown, stage, finish_braking, results };

/// What moves a player from one phase to another.
enum class Cue : std::uint8_t { loaded, stepped, go, finished, stopped, restart };

/// One player's state machine. A cue that means nothing in the present phase is ignored.
class RaceFlow {
 public:
  [[nodiscard]] Phase phase() const { return phase_; }

  void cue(Cue cue);
  /// Counts one step, and gives the cues that the passing of time does.
  void step();

 private:
  Phase phase_ = Phase::loading;
  int steps_ = 0;
};

}  // namespace hairpin::game
