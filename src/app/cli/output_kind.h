#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>

namespace hairpin::app {

enum class OutputKind : std::uint8_t {
  picture,
  replay,
  telemetry,
  sound,
  model,
  stage,
  saves,
  share
};

/// Classifies a file that an output would replace.
enum class ExistingFile : std::uint8_t {
  replaceable,  ///< It is empty, or an earlier output of the same kind.
  users_work,   ///< It is of the same kind, but someone else made it or may have edited it.
  other_kind
};

/// Reads up to `count` bytes. Unlike `read_file`, it does not log the file as an input.
[[nodiscard]] std::string first_bytes_of(const std::filesystem::path& path, std::size_t count);

/// Classifies the regular file at `path` by its content, and never by its name. Throws an Error if
/// it cannot be read.
[[nodiscard]] ExistingFile classify_existing(const std::filesystem::path& path, OutputKind kind);

/// Returns a text such as "a PNG picture".
[[nodiscard]] const char* description_of(OutputKind kind);

}  // namespace hairpin::app
