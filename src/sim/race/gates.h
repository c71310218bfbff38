#pragma once

#include <optional>

namespace hairpin::sim {

struct CarStep;

/// Judges the car at the next gate of a skill test. If it passed the gate in this step, or left it
/// behind and took the penalty, the result is the race's time then.
[[nodiscard]] std::optional<int> judge_next_gate(const CarStep& step);

}  // namespace hairpin::sim
