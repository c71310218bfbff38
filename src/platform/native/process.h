#pragma once

namespace hairpin {

/// Ignores SIGPIPE and SIGXFSZ, so a write to a closed pipe or past the file size limit fails
/// normally instead of ending the program.
void survive_failed_writes();

/// Returns whether standard error is a terminal.
[[nodiscard]] bool errors_go_to_terminal();

/// Returns the program's peak resident memory.
[[nodiscard]] long peak_memory_mb();

}  // namespace hairpin
