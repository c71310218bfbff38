#include "app/user_discs.h"

#include <cstdlib>
#include <deque>
#include <iterator>

#include "app/voices.h"
#include "core/io/files.h"
#include "platform/movie.h"
#include "platform/system_folders.h"

namespace hairpin::app {
namespace {

constexpr const char* report_name = "disc-report.txt";

bool holds_copy(const std::string& path) {
  try {
    return importer::GameImporters::is_game_root(formats::GameFolder(path));
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

std::vector<std::string> UserDiscs::voices() const {
  std::vector<std::string> names;
  if (const auto& disc = registry_.importers().cmr2()) {
    for (const auto& speech : disc->installation().languages("speech"))
      names.push_back(fmt::format("{}{}", importer::cmr2::Importer::id_prefix, speech.first));
  }
  std::ranges::copy(installed_voices(), std::back_inserter(names));
  return names;
}

void UserDiscs::use_at_launch(const std::vector<std::string>& asked,
                              const std::vector<std::string>& remembered) {
  use(asked);
  if (!asked.empty()) return;
  for (const std::string& path : remembered) {
    std::vector<std::string> paths = paths_;
    paths.push_back(path);
    try {
      use(paths);
    } catch (const Error& error) {
      log_(fmt::format("your disc is not in use: {}", error.what()));
    }
  }
}

void UserDiscs::use(const std::vector<std::string>& paths) {
  registry_ = importer::ContentRegistry(paths, log_, &storage_);
  paths_ = paths;
}

std::string UserDiscs::home_folder() const { return platform::home_folder().string(); }

ui::DiscProvider::Folder UserDiscs::list_folder(const std::string& folder) const {
  constexpr std::size_t max_entries = 2000;
  const std::vector<std::filesystem::path> roots = platform::root_folders();
  Folder found;
  if (folder.empty()) {
    for (const std::filesystem::path& root : roots) found.folders.push_back(root.string());
    return found;
  }
  found.holds_copy = holds_copy(folder);
  if (roots.size() == 1 || std::ranges::count(roots, std::filesystem::path(folder)) == 0)
    found.parent = std::filesystem::path(folder).parent_path().string();
  std::error_code problem;
  for (std::filesystem::directory_iterator entry(folder, problem);
       entry != std::filesystem::directory_iterator() &&
       found.folders.size() + found.images.size() < max_entries;
       entry.increment(problem)) {
    const std::filesystem::path& path = entry->path();
    if (path.filename().string().starts_with('.') && path.filename() != ".wine") continue;
    if (entry->is_directory(problem)) found.folders.push_back(path.string());
    if (entry->is_regular_file(problem) && formats::DiscImage::has_image_extension(path))
      found.images.push_back(path.string());
  }
  std::ranges::sort(found.folders, {}, lower_case);
  std::ranges::sort(found.images, {}, lower_case);
  return found;
}

std::vector<std::string> UserDiscs::search() const {
  constexpr int max_folders = 400;
  std::deque<platform::SearchRoot> waiting;
  std::ranges::copy(platform::mount_points(), std::back_inserter(waiting));
  waiting.push_back({platform::home_folder() / "Games", 2});
  for (const std::filesystem::path& folder : platform::download_folders())
    waiting.push_back({folder, 2});
  for (const std::string& publisher : importer::GameImporters::publishers()) {
    for (const std::filesystem::path& programs : platform::program_folders())
      waiting.push_back({programs / publisher, 2});
  }
  waiting.push_back({platform::home_folder(), 1});

  std::vector<std::string> copies;
  const auto add = [&](const std::string& path) {
    if (std::ranges::count(copies, path) == 0) copies.push_back(path);
  };
  for (int looked = 0; !waiting.empty() && looked < max_folders; ++looked, waiting.pop_front()) {
    const std::string path = waiting.front().folder.string();
    const int depth = waiting.front().depth;
    const Folder folder = list_folder(path);
    if (folder.holds_copy) add(path);
    for (const std::string& image : folder.images) {
      // A descriptor's image is found too, and is the same disc.
      if (!formats::DiscImage::is_descriptor(image) && holds_copy(image)) add(image);
    }
    for (const std::string& inside : depth > 0 ? folder.folders : std::vector<std::string>())
      waiting.push_back({inside, depth - 1});
  }
  return copies;
}

std::string UserDiscs::check_next_item() {
  if (!check_ || check_->results().is_complete()) return {};
  check_->check_next();
  if (!check_->results().is_complete()) return {};
  storage_.replace(report_name, check_->report());
  return storage_.path_of(report_name);
}

std::vector<std::string> UserDiscs::movies() const {
  const std::vector<std::string> names = registry_.importers().cmr2()
                                             ? registry_.importers().cmr2()->movies()
                                             : std::vector<std::string>();
  return !names.empty() && platform::Movie::can_play() ? names : std::vector<std::string>();
}

void UserDiscs::play_movie(const std::string& name) {
  if (registry_.importers().cmr2())
    show_movie_(registry_.importers().cmr2()->installation().read(name));
}

}  // namespace hairpin::app
