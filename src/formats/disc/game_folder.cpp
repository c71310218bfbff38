#include "formats/disc/game_folder.h"

#include <algorithm>

#include "core/error.h"
#include "core/io/files.h"

namespace hairpin::formats {
namespace {

/// Returns whether `shortened` is the 8.3 form of `name`, as on a disc without long names.
bool is_short_form(const std::filesystem::path& shortened, const std::filesystem::path& name) {
  constexpr std::size_t longest_short_stem = 8;
  const std::string stem = shortened.stem().string();
  return stem.size() == longest_short_stem && shortened.extension() == name.extension() &&
         name.stem().string().starts_with(stem.substr(0, stem.find('~')));
}

}  // namespace

GameFolder::GameFolder(const std::filesystem::path& path) : root_{path, {.folder = true}} {
  std::error_code problem;
  if (!std::filesystem::exists(path, problem))
    throw Error("{}: there is no such folder or image", path.string());
  if (!std::filesystem::is_directory(path, problem))
    root_.entry = image_.emplace(DiscImage::open(path)).root();
}

void GameFolder::descend(std::string_view folder) {
  if (const Node* node = find(folder)) root_ = Node(*node);
}

const std::map<std::string, GameFolder::Node>& GameFolder::children_of(const Node& folder) const {
  if (folder.children) return *folder.children;
  std::map<std::string, Node> children;
  const auto add = [&](const DiscImage::Entry& entry) {
    const Node child{folder.path / entry.name, entry};
    Node& kept = children.try_emplace(lower_case(entry.name), child).first->second;
    // If two names differ only in case, the choice must not depend on the listing's order.
    if (child.path < kept.path) kept = child;
  };
  if (folder.entry.folder && image_) {
    std::ranges::for_each(image_->list(folder.entry), add);
  } else if (folder.entry.folder) {
    std::error_code problem;
    std::error_code unknown;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path, problem))
      add({entry.path().filename().string(), entry.is_directory(unknown)});
    if (problem) throw Error("{}: cannot be read: {}", folder.path.string(), problem.message());
  }
  return *(folder.children = std::make_shared<std::map<std::string, Node>>(std::move(children)));
}

const GameFolder::Node* GameFolder::find(std::string_view name) const {
  const Node* node = &root_;
  for (const std::filesystem::path& piece : std::filesystem::path(lower_case(name))) {
    const std::map<std::string, Node>& children = children_of(*node);
    auto found = children.find(piece.string());
    if (found == children.end() && image_)
      found = std::ranges::find_if(
          children, [&](const auto& child) { return is_short_form(child.first, piece); });
    if (found == children.end()) return nullptr;
    node = &found->second;
  }
  return node;
}

bool GameFolder::is_folder(std::string_view name) const {
  const Node* node = find(name);
  return node != nullptr && node->entry.folder;
}

std::vector<std::string> GameFolder::list(std::string_view folder) const {
  std::vector<std::string> names;
  if (const Node* node = find(folder)) {
    for (const auto& [name, child] : children_of(*node)) names.push_back(name);
  }
  return names;
}

GameFile GameFolder::read(std::string_view name) const {
  const Node* node = find(name);
  if (node == nullptr) throw Error("{}: this file is missing", (root_.path / name).string());
  return {image_ ? image_->read(node->entry) : read_file(node->path), node->path.string()};
}

}  // namespace hairpin::formats
