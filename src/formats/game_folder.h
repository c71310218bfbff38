#pragma once

#include <map>
#include <optional>

#include "formats/disc_image.h"

namespace hairpin {

/// A file of a user's game.
struct GameFile {
  std::string bytes;
  std::string path;  ///< For messages.
};

/// A folder or a disc image, as one tree whose names are matched without regard to case. Names have
/// forward slashes, such as "game/cars/205.cin".
class GameFolder {
 public:
  /// Throws an Error if it is neither, or cannot be read.
  explicit GameFolder(const std::filesystem::path& path);

  /// From now on, names start from that folder of it.
  void descend(std::string_view folder);

  [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
  [[nodiscard]] bool is_folder(std::string_view name) const;
  /// The names in a folder, in lower case and in order; none if there is no such folder.
  [[nodiscard]] std::vector<std::string> list(std::string_view folder) const;
  /// Throws an Error that names what is missing or cannot be read.
  [[nodiscard]] GameFile read(std::string_view name) const;

 private:
  struct Node {
    std::filesystem::path path;
    DiscImage::Entry entry;
    /// By their names in lower case, once it has been looked into.
    mutable std::shared_ptr<std::map<std::string, Node>> children;
  };

  [[nodiscard]] const std::map<std::string, Node>& children_of(const Node& folder) const;
  [[nodiscard]] const Node* find(std::string_view name) const;

  std::optional<DiscImage> image_;
  Node root_;
};

}  // namespace hairpin
