#include "app/dropped_file.h"

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "app/from_options.h"
#include "app/places/place_files.h"
#include "formats/routes/route_file.h"
#include "game/replay/replay_file.h"
#include "ui/pages/pages.h"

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
  const bool takes_roads = page == "main" || page == "real-road" || takes_discs || has_open_route;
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
    menu.log(ui::tr("Drop a route file first, or together with its elevation and map."));
  }
  return true;
}

}  // namespace

void open_dropped_files(ui::MenuContext& menu, const Screen& screen,
                        importer::ContentRegistry& registry,
                        const std::vector<std::string>& paths) {
  const std::string page = menu.menus.is_open() ? menu.menus.page().id : "";
  // The attract mode may have begun while the player was looking for the file.
  if (page == "main" && screen.hides_menus()) menu.navigate(ui::ShowroomRequest());
  if (open_dropped_road(menu, page, paths)) return;
  const std::string& path = paths.back();
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  const bool may_be_disc = extension == ".zip" && page != "main";
  if (page == "real-road" || ui::is_importing_route(menu)) {
    menu.log(ui::tr("That is not a route, elevation or map file."));
  } else if (page != "main" && page != "disc" && page != "browse") {
    menu.log(ui::tr("Drop it on the main menu."));
  } else if (extension == game::replay_extension) {
    menu.attempt([&] {
      const auto replay = load_replay(path);
      // In a browser, this is the only way to add a file to the player's own replays.
      if (menu.in_browser()) menu.session.save_data.keep(*replay);
      menu.navigate(ui::ReplayRequest{.replay = replay, .in_front = true});
    });
  } else if (extension == ".toml" || (formats::has_route_extension(path) && !may_be_disc)) {
    menu.attempt([&] { ui::offer_own_file(menu, registry.user_files()->adopt(path)); });
  } else if (menu.in_browser()) {
    menu.log(ui::tr("Drop a replay, or a stage or car file."));
  } else {
    ui::add_disc(menu, path);
  }
}

}  // namespace hairpin::app
