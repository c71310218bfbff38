#pragma once

#include <span>

#include "core/hash.h"
#include "game/replay/replay.h"

namespace hairpin::game {

/// Records a race into a `Replay`, step by step.
class Recorder {
 public:
  /// Borrows the stage. `start` is the state on the start line.
  Recorder(const content::Stage& stage, const sim::RaceSetup& setup, const sim::State& start);

  /// Call after each step, with its controls, the new state and its events.
  void follow(std::span<const sim::Controls> controls, const sim::State& state,
              const content::Events& events);

  /// How much had been recorded at one step.
  struct Mark {
    std::size_t steps = 0, poses = 0, events = 0, checks = 0;
    Hasher controls_so_far;
  };
  [[nodiscard]] Mark mark() const;
  /// Discards all that was recorded after `mark`, at which the race had this `state`, and flags the
  /// replay as rewound. What is left is still one unbroken run.
  void rewind_to(const Mark& mark, const sim::State& state);

  [[nodiscard]] const Replay& replay() const { return replay_; }

 private:
  void note_cars(const sim::State& state);

  const content::Route& route_;
  Replay replay_;
  Hasher controls_so_far_;
};

// A replay drops this many low bits of each Fixed that is only used for display.
inline constexpr int event_place_bits = 13;
inline constexpr int event_speed_bits = 15;
inline constexpr int shown_fraction_bits = 8;
// A replay clamps an event's position and velocity to these bounds.
inline constexpr Fixed max_event_distance_m = 16'384_fx;
inline constexpr Fixed max_event_m_per_s = 120_fx;

}  // namespace hairpin::game
