#pragma once

#include <span>

#include "core/hash.h"
#include "game/replay/replay.h"

namespace hairpin::game {

/// Writes a race down as it goes.
class Recorder {
 public:
  /// Borrows the stage. `start` is the state on the line.
  Recorder(const content::Stage& stage, const sim::RaceSetup& setup, const sim::State& start);

  /// Call after each step, with what it was given and what it reported.
  void follow(std::span<const sim::Controls> controls, const sim::State& state,
              const content::Events& events);

  [[nodiscard]] const Replay& replay() const { return replay_; }

 private:
  void note_cars(const sim::State& state);

  const content::Route& route_;
  Replay replay_;
  Hasher controls_so_far_;
};

// The steps, as powers of two of a Fixed's least, in which a replay keeps what is only shown.
inline constexpr int event_place_bits = 13;
inline constexpr int event_speed_bits = 15;
inline constexpr int shown_share_bits = 8;
// The bounds within which it keeps an event's place and speed.
inline constexpr Fixed furthest_event_m = 16'384_fx;
inline constexpr Fixed fastest_event_m_per_s = 120_fx;

}  // namespace hairpin::game
