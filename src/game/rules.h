#pragma once

#include <algorithm>

#include "content/handling.h"

// The rules are the version of everything that can change a run. After such a change, set its part
// to one more than `newest_rules`; docs/internals/handling.md says what else to do then.
namespace hairpin::game {

/// This covers the stage generator, and what the handling models share.
inline constexpr int generator_rules = 2;
inline constexpr int classic_rules = 2;
inline constexpr int simulation_rules = 4;

/// Returns the rules of a run. Tuning one model does not change the other's.
[[nodiscard]] constexpr int rules_of(content::Handling handling) {
  return std::max(generator_rules,
                  handling == content::Handling::classic ? classic_rules : simulation_rules);
}

/// This changes whenever any part does.
inline constexpr int newest_rules = std::max({generator_rules, classic_rules, simulation_rules});

}  // namespace hairpin::game
