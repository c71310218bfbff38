#include "formats/game_folder.h"

#include <string>
#include <utility>

#include "core/error.h"
#include "core/files.h"

namespace hairpin {
namespace {

std::optional<std::filesystem::path> find_child(const std::filesystem::path& folder,
                                                const std::string& lower_name) {
  std::error_code problem;
  std::optional<std::filesystem::path> found;
  for (const auto& entry : std::filesystem::directory_iterator(folder, problem)) {
    // Of two that differ only in case, always the same one.
    if (lower_case(entry.path().filename().string()) == lower_name &&
        (!found || entry.path() < *found))
      found = entry.path();
  }
  if (problem == std::errc::permission_denied)
    throw Error("{}: cannot be read: {}", folder.string(), problem.message());
  return found;
}

}  // namespace

GameFolder::GameFolder(std::filesystem::path root) : root_(std::move(root)) {
  std::error_code problem;
  if (!std::filesystem::exists(root_, problem))
    throw Error("{}: there is no such folder", root_.string());
  if (!std::filesystem::is_directory(root_, problem)) {
    throw Error("{}: this is not a folder; mount or unpack a disc image first", root_.string());
  }
}

std::optional<std::filesystem::path> GameFolder::find(std::string_view name) const {
  std::optional<std::filesystem::path> path = root_;
  for (const auto& piece : std::filesystem::path(name)) {
    if (path) path = find_child(*path, lower_case(piece.string()));
  }
  return path;
}

std::filesystem::path GameFolder::require(std::string_view name) const {
  if (auto path = find(name)) return *path;
  throw Error("{}: this file is missing", (root_ / name).string());
}

}  // namespace hairpin
