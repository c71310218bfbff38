#pragma once

#include <span>
#include <string>
#include <vector>

namespace hairpin::platform {

/// Call this first. It connects the standard streams, which then carry UTF-8 with plain line feeds,
/// and makes a write to a closed pipe fail instead of ending the program. It returns the command
/// line in UTF-8, without the program's name.
[[nodiscard]] std::vector<std::string> start_process(std::span<char* const> arguments);

/// Returns false if nothing receives standard error, as when Windows starts the game from an icon.
[[nodiscard]] bool has_standard_error();
[[nodiscard]] bool stderr_is_terminal();

/// The file that discards what is written to it.
extern const char* const null_device;

/// Returns the program's peak resident memory.
[[nodiscard]] long peak_memory_mb();
/// Returns the processor time that the program has used.
[[nodiscard]] double processor_seconds();

}  // namespace hairpin::platform
