#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "core/io/storage.h"

namespace hairpin {

/// Writes `stem` + `extension`, with a number if another file has that name, and returns the name.
/// A file that already has these bytes is reused.
inline std::string write_new_file(Storage& storage, const std::string& stem,
                                  std::string_view extension, const std::string& bytes) {
  const auto lock = storage.lock();
  std::string name = fmt::format("{}{}", stem, extension);
  for (int number = 2; storage.read(name).value_or(bytes) != bytes; ++number)
    name = fmt::format("{}-{}{}", stem, number, extension);
  storage.replace(name, bytes);
  return name;
}

}  // namespace hairpin
