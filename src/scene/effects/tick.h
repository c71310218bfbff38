#pragma once

#include "content/time_step.h"

// Particles, debris and animations advance in ticks of their own, so they look the same and cost
// the same with any handling model.
namespace hairpin::scene {

inline constexpr int tick_cs = content::TimeStep::longest_cs;
inline constexpr int ticks_per_second = content::cs_per_s / tick_cs;

/// Converts a rate per second to an amount per tick.
template <class Quantity>
[[nodiscard]] constexpr Quantity in_one_tick(Quantity per_second) {
  return per_second / float{ticks_per_second};
}

}  // namespace hairpin::scene
