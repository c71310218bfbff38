#pragma once

namespace hairpin::platform {

/// Ignores SIGPIPE and SIGXFSZ, so a write to a closed pipe or past the file size limit fails
/// normally instead of ending the program.
void ignore_write_signals();

/// Returns whether standard error is a terminal.
[[nodiscard]] bool stderr_is_terminal();

/// Returns the program's peak resident memory.
[[nodiscard]] long peak_memory_mb();

}  // namespace hairpin::platform
