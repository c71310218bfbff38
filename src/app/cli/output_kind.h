#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>

namespace hairpin::app {

enum class OutputKind : std::uint8_t { picture, replay, telemetry, sound, model, stage };

/// What a file is to an output that would replace it.
enum class ExistingFile : std::uint8_t {
  replaceable,  ///< Empty, or an earlier output of the same kind.
  users_work,   ///< Of the same kind, but made or possibly edited by someone else.
  other_kind
};

/// Reads up to `count` bytes. Unlike `read_file`, it does not log the file as an input.
[[nodiscard]] std::string first_bytes_of(const std::filesystem::path& path, std::size_t count);

/// Goes by the content of the regular file at `path`, and never by its name. Throws an Error if it
/// cannot be read.
[[nodiscard]] ExistingFile classify_existing(const std::filesystem::path& path, OutputKind kind);

/// Such as "a PNG picture".
[[nodiscard]] const char* description_of(OutputKind kind);

}  // namespace hairpin::app
