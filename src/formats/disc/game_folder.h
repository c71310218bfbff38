#pragma once

#include <map>
#include <optional>

#include "formats/disc/disc_image.h"

namespace hairpin::formats {

/// A file of a user's game.
struct GameFile {
  std::string bytes;
  std::string path;  ///< The path is only for messages.
};

/// A case-insensitive virtual file system over a folder or a disc image. Names have forward
/// slashes, such as "game/cars/205.cin".
class GameFolder {
 public:
  /// Throws an Error if `path` is neither a folder nor an image, or cannot be read.
  explicit GameFolder(const std::filesystem::path& path);

  /// Makes `folder` the new root.
  void descend(std::string_view folder);

  [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
  [[nodiscard]] bool is_folder(std::string_view name) const;
  /// Returns the sorted, lower-case names in a folder, or none if there is no such folder.
  [[nodiscard]] std::vector<std::string> list(std::string_view folder) const;
  /// Throws an Error that names what is missing or cannot be read.
  [[nodiscard]] GameFile read(std::string_view name) const;

 private:
  struct Node {
    std::filesystem::path path;
    DiscImage::Entry entry;
    /// They are listed on first use, and keyed by their lower-case names.
    mutable std::shared_ptr<std::map<std::string, Node>> children;
  };

  [[nodiscard]] const std::map<std::string, Node>& children_of(const Node& folder) const;
  [[nodiscard]] const Node* find(std::string_view name) const;

  std::optional<DiscImage> image_;
  Node root_;
};

}  // namespace hairpin::formats
