#pragma once

namespace hairpin {

/// Makes a write to a pipe whose reader has gone fail like any other, instead of ending the
/// program.
void survive_broken_pipes();

/// Whether a person can see standard error.
[[nodiscard]] bool errors_go_to_terminal();

/// The most that this program has had in memory at once.
[[nodiscard]] long peak_memory_mb();

}  // namespace hairpin
