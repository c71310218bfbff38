#include "app/dropped_file.h"

#include <filesystem>

#include "app/from_options.h"
#include "formats/routes/route_file.h"
#include "game/replay/replay_file.h"
#include "ui/pages/pages.h"

namespace hairpin::app {

void open_dropped_file(ui::MenuContext& menu, const Screen& screen,
                       importer::ContentRegistry& registry, const std::string& path) {
  const std::string page = menu.menus.is_open() ? menu.menus.page().id : "";
  // The attract mode may have begun while the player was looking for the file.
  if (page == "main" && screen.hides_menus()) menu.navigate(ui::ShowroomRequest());
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  const bool may_be_disc = extension == ".zip" && page != "main";
  if (page != "main" && page != "disc" && page != "browse") {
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
