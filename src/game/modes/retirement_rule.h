#pragma once

#include <span>

#include "content/car/damage.h"
#include "game/modes/standings.h"

namespace hairpin::game {

// A crew that retires from a stage of a rally rejoins at the next, whether it is a player's or not.

inline constexpr int retirement_penalty_cs = 2 * 60 * 100;

/// Returns a row for each timing, in their order, with the time that counts for the rally.
///
/// A retired crew gets the slowest finisher's time and the penalty. If it was already behind that
/// pace when it stopped, it keeps what it had lost too, so retiring never improves a time.
[[nodiscard]] std::vector<Standing> with_retirements_timed(std::span<const Timing> timings,
                                                           int length_m);

/// Returns the damage of a retired car once it has been made fit to rejoin.
[[nodiscard]] content::Damage made_drivable(content::Damage damage);

}  // namespace hairpin::game
