#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace hairpin {

/// A user's copy of a game, whose names are matched without regard to case.
class GameFolder {
 public:
  /// Throws if there is no such folder, or it cannot be read.
  explicit GameFolder(std::filesystem::path root);

  [[nodiscard]] const std::filesystem::path& root() const { return root_; }

  /// `name` has forward slashes, such as "game/cars/205.cin".
  [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view name) const;
  /// As `find`, but throws an Error that names what is missing.
  [[nodiscard]] std::filesystem::path require(std::string_view name) const;

 private:
  std::filesystem::path root_;
};

}  // namespace hairpin
