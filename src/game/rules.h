#pragma once

namespace hairpin::game {

/// The version of everything that changes a run: physics, tuning and the generator. Raise it with
/// any such change; docs/internals/handling.md says what else to do then.
inline constexpr int current_rules = 2;

}  // namespace hairpin::game
