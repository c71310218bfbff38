#pragma once

#include <functional>
#include <string>

#include "core/io/byte_reader.h"
#include "formats/disc/game_folder.h"

namespace hairpin::importer::nfspu {

/// A folder of the files that accompany a .crp file. None of them is essential.
struct SideFiles {
  using Reader = std::function<void(const ByteReader&)>;

  formats::GameFolder folder;
  LogSink warn;

  /// Passes the file to `use`, and returns whether that succeeded. If not, it warns with `fallback`
  /// as the consequence.
  bool read(const std::string& name, std::string_view fallback, const Reader& use) const {
    try {
      const formats::GameFile file = folder.read(name);
      use({file.bytes, file.path});
      return true;
    } catch (const Error& error) {
      warn(fmt::format("{}; {}", error.what(), fallback));
      return false;
    }
  }

  /// Like `read`, but a missing file is no cause for a warning.
  bool read_if_there(const std::string& name, std::string_view fallback, const Reader& use) const {
    return folder.has(name) && read(name, fallback, use);
  }

  /// Returns the names in a subfolder that have that extension, without it.
  [[nodiscard]] std::vector<std::string> stems(std::string_view extension,
                                               std::string_view subfolder = "") const {
    std::vector<std::string> names;
    for (const std::string& name : folder.list(subfolder)) {
      // macOS leaves a hidden metadata file beside each file that it copies.
      if (name.ends_with(extension) && !name.starts_with('.'))
        names.push_back(name.substr(0, name.size() - extension.size()));
    }
    return names;
  }
};

}  // namespace hairpin::importer::nfspu
