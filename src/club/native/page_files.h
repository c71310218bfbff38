#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "net/web_server.h"

namespace hairpin::club {

/// Serves the files of the browser's game, compressed, from memory. They are read once, so no
/// request ever names a path on the disk.
class PageFiles {
 public:
  PageFiles() = default;
  /// Throws an Error if the folder has no index.html, or is too large to be the game.
  explicit PageFiles(const std::filesystem::path& folder);

  [[nodiscard]] bool empty() const { return files_.empty(); }
  /// Returns nothing if there is no such file.
  [[nodiscard]] std::optional<net::ServerResponse> answer(const net::ServerRequest& request) const;

 private:
  struct File {
    net::ServerResponse plain, compressed;
    std::string etag;
  };
  std::map<std::string, File> files_;
};

}  // namespace hairpin::club
