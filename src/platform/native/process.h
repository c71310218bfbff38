#pragma once

namespace hairpin {

/// Makes a write to a pipe whose reader has gone, or past the limit on a file's size, fail like any
/// other instead of ending the program.
void survive_failed_writes();

/// Whether a person can see standard error.
[[nodiscard]] bool errors_go_to_terminal();

/// The most that this program has had in memory at once.
[[nodiscard]] long peak_memory_mb();

}  // namespace hairpin
