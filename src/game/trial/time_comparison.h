#pragma once

#include <string>
#include <vector>

#include "game/trial/run_trace.h"

namespace hairpin::game {

/// A corner, from its braking zone to the next corner's. It includes the straight that follows,
/// because a slow exit loses its time there.
struct Sector {
  float from_m = 0, to_m = 0;
  float corner_m = 0;  ///< Where the corner itself begins.
  std::string call;    ///< It is empty for the run to the first corner, or if there are no notes.
  std::string corner;  ///< The call without its warnings and advice, such as "four left".
  int number = 0;      ///< It counts in driving order. The run to the first corner has 0.
  int gap_cs = 0;      ///< The time lost here. It is negative if time was won.
};

/// Where one finished run wins and loses time against another on the same road.
struct TimeComparison {
  /// With `mirrored`, the calls are those of the road in a mirror.
  TimeComparison(const content::Route& route, int laps, RunTrace own_run, RunTrace other_run,
                 bool mirrored = false);

  /// Returns how far the run is behind the other at a distance.
  [[nodiscard]] int gap_cs_at(float at_m) const {
    return own.clock_cs_at(at_m) - other.clock_cs_at(at_m);
  }
  [[nodiscard]] int gap_cs() const { return gap_cs_at(own.length_m()); }
  /// Returns the sectors' indices, from the one that lost most to the one that won most.
  [[nodiscard]] std::vector<std::size_t> by_loss() const;
  [[nodiscard]] std::size_t sector_at(float at_m) const;

  RunTrace own, other;
  /// They cover the whole run in order, so their gaps add up to `gap_cs()` exactly.
  std::vector<Sector> sectors;
};

}  // namespace hairpin::game
