#pragma once

#include <cstdint>

namespace hairpin::game {

/// How long a car is given to stop after it finishes or retires.
inline constexpr int finish_braking_cs = 400;

/// One player's phase of a race.
enum class Phase : std::uint8_t { loading, line, countdown, stage, finish_braking, results };

/// An event that moves a player from one phase to another.
enum class PhaseEvent : std::uint8_t { loaded, stepped, go, run_ended, stopped, restart };

/// One player's state machine. An event with no transition from the current phase is ignored.
class RaceFlow {
 public:
  [[nodiscard]] Phase phase() const { return phase_; }

  void trigger(PhaseEvent event);
  /// Counts one step, and triggers the events that depend on time.
  void step(int step_cs);

 private:
  Phase phase_ = Phase::loading;
  int in_phase_cs_ = 0;
};

}  // namespace hairpin::game
