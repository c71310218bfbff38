#include "app/dropped_file.h"

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "app/from_options.h"
#include "app/places/place_files.h"
#include "app/save_archive.h"
#include "core/io/files.h"
#include "formats/charset.h"
#include "formats/routes/route_file.h"
#include "game/replay/replay_file.h"
#include "import/sharing/share.h"
#include "ui/pages/pages.h"
#include "ui/pages/share_pages.h"

namespace hairpin::app {
namespace {

/// The dropped files that belong to a real road.
struct DroppedRoad {
  std::string route;
  ui::RouteImporter::Sources sources;

  /// A folder or a zip archive could be several things. Beside a route, it is taken for elevation.
  DroppedRoad(const std::vector<std::string>& paths, bool has_open_route) {
    std::vector<std::string> containers;
    for (const std::string& path : paths) {
      if (std::error_code missing; std::filesystem::is_directory(path, missing)) {
        containers.push_back(path);
      } else if (has_elevation_extension(path)) {
        sources.elevation_paths.push_back(path);
      } else if (has_map_extension(path)) {
        sources.map_path = path;
      } else if (formats::has_route_extension(path)) {
        (is_zip(path) ? containers.emplace_back() : route) = path;
      }
    }
    const auto archive = std::ranges::find_if(containers, is_zip);
    if (route.empty() && !has_open_route && archive != containers.end()) {
      route = *archive;
      containers.erase(archive);
    }
    if (!route.empty() || has_open_route)
      std::ranges::copy(containers, std::back_inserter(sources.elevation_paths));
  }

  static bool is_zip(const std::string& path) { return lower_case(path).ends_with(".zip"); }
  [[nodiscard]] bool has_sources() const {
    return !sources.elevation_paths.empty() || !sources.map_path.empty();
  }
};

/// Returns false if the files are for something else.
bool open_dropped_road(ui::MenuContext& menu, const std::string& page,
                       const std::vector<std::string>& paths) {
  const bool has_open_route = ui::is_importing_route(menu);
  const bool takes_discs = page == "disc" || page == "browse";
  const bool takes_roads =
      page == "main" || page == "files" || page == "real-road" || takes_discs || has_open_route;
  if (menu.route_importer == nullptr || !takes_roads) return false;
  const DroppedRoad road(paths, has_open_route);
  if (!road.route.empty()) {
    if (takes_discs && DroppedRoad::is_zip(road.route)) return false;
    ui::open_route_import(menu, road.route, road.sources);
  } else if (!road.has_sources()) {
    return false;
  } else if (has_open_route) {
    ui::add_route_sources(menu, road.sources);
  } else {
    menu.log(ui::tr("Open a route file first, or together with its elevation and map."));
  }
  return true;
}

std::string extension_of_dropped(const std::string& path) {
  return lower_case(std::filesystem::path(path).extension().string());
}

/// Returns the stage and car files among the paths and at the top of their folders, or else the
/// models. The other files may be what those need.
std::vector<std::string> own_files_among(const std::vector<std::string>& paths) {
  std::vector<std::string> all = paths;
  for (const std::string& path : paths) {
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(path, failure), end; !failure && entry != end;
         entry.increment(failure))
      all.push_back(entry->path().string());
  }
  std::ranges::sort(all);
  std::vector<std::string> files, models;
  for (const std::string& path : all) {
    const std::string extension = extension_of_dropped(path);
    const bool is_hidden = std::filesystem::path(path).filename().string().starts_with("._");
    if (extension == ".toml" && !is_hidden) files.push_back(path);
    if ((extension == ".glb" || extension == ".gltf") && !is_hidden) models.push_back(path);
  }
  return files.empty() ? models : files;
}

void open_dropped_replay(ui::MenuContext& menu, const std::string& path) {
  const auto replay = load_replay(path);
  // In a browser, this is the only way to add a file to the player's own replays.
  if (menu.in_browser()) menu.session.save_data.keep(*replay);
  menu.navigate(ui::ReplayRequest{.replay = replay, .in_front = true});
}

/// Returns false if it is not an archive of saves. Another reader then says what is wrong with it.
bool open_dropped_saves(ui::MenuContext& menu, UserFiles& files, const std::string& path) {
  std::error_code unknown;
  // Safari unpacks the zips that it downloads.
  if (std::filesystem::exists(std::filesystem::path(path) / save_archive_marker, unknown)) {
    menu.log(ui::tr("These saves have been unpacked. Make a zip of the folder, and open that."));
    return true;
  }
  if (extension_of_dropped(path) != ".zip" ||
      std::filesystem::file_size(path, unknown) > max_file_bytes)
    return false;
  bool is_taken = true;
  menu.attempt([&] { is_taken = files.offer_saves(path); });
  return is_taken;
}

bool may_be_disc(const std::string& path) {
  std::error_code unknown;
  return std::filesystem::is_directory(path, unknown) ||
         formats::DiscImage::has_image_extension(path);
}

/// Returns false if it is not a shared stage, or a text file with a code or pace notes.
bool open_dropped_share(ui::MenuContext& menu, const std::string& path) {
  const std::string extension = extension_of_dropped(path);
  if (extension != importer::share_extension && extension != ".txt") return false;
  if (!ui::can_receive_share(menu)) {
    menu.log(ui::tr("Drop it on the main menu."));
    return true;
  }
  menu.attempt([&] {
    const std::string bytes = read_file(path);
    const bool is_utf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    ui::receive_share(menu, is_utf16 ? formats::to_utf8(bytes, "UTF-16") : bytes, path);
  });
  return true;
}

}  // namespace

void open_pasted_text(ui::MenuContext& menu, const Screen& screen, const std::string& text) {
  if (ui::can_receive_share(menu)) {
    if (screen.hides_menus()) menu.navigate(ui::ShowroomRequest());
    ui::receive_share(menu, text);
  } else if (menu.menus.is_open() && importer::has_share_code(text)) {
    menu.log(ui::tr("Paste it on the main menu."));
  }
}

void open_dropped_files(ui::MenuContext& menu, const Screen& screen, UserFiles& files,
                        const std::vector<std::string>& paths) {
  // A new player may have been sent a file, and need answer no questions before opening it.
  if (menu.menus.is_open() && menu.menus.page().id.starts_with("welcome")) ui::open_main_menu(menu);
  const std::string page = menu.menus.is_open() ? menu.menus.page().id : "";
  const bool is_for_discs = page == "disc" || page == "browse";
  const bool takes_files = page == "main" || page == "files" || page == "receive" || is_for_discs;
  // The attract mode may have begun while the player was looking for the file.
  if (page == "main" && screen.hides_menus()) menu.navigate(ui::ShowroomRequest());
  const std::string& path = paths.back();
  if (paths.size() == 1 && open_dropped_share(menu, path)) return;
  if (takes_files && open_dropped_saves(menu, files, path)) return;
  // A car's pictures must not be taken for elevation tiles.
  const std::vector<std::string> own_files = own_files_among(paths);
  if (takes_files && !own_files.empty() && !(is_for_discs && may_be_disc(path))) {
    for (const std::string& file : own_files) menu.attempt([&] { files.adopt(file); });
    return;
  }
  if (open_dropped_road(menu, page, paths)) return;
  const std::string extension = extension_of_dropped(path);
  if (page == "real-road" || ui::is_importing_route(menu)) {
    menu.log(ui::tr("That is not a route, elevation or map file."));
  } else if (!takes_files) {
    menu.log(ui::tr("Drop it on the main menu."));
  } else if (extension == game::replay_extension) {
    menu.attempt([&] { open_dropped_replay(menu, path); });
  } else if (formats::has_route_extension(path) && !(extension == ".zip" && is_for_discs)) {
    menu.attempt([&] { files.adopt(path); });
  } else if (menu.in_browser() && !is_for_discs && !may_be_disc(path)) {
    menu.log(ui::tr("That is not a stage, a car, a route, a replay, a disc or a zip of saves."));
  } else {
    ui::add_disc(menu, path);
  }
}

}  // namespace hairpin::app
