#include "club/client.h"
#include "net/online_session.h"
#include "ui/pages/pages.h"
#include "ui/pages/recce_pages.h"
#include "ui/pages/share_pages.h"
#include "ui/school/school_pages.h"

namespace hairpin::ui {
namespace {

std::string description_of(const game::ModeInfo& mode) {
  // The description in the mode table assumes the eight built-in rallies.
  constexpr std::size_t own_rallies = 8;
  const std::size_t rallies = content::Country::rallies().size();
  if (mode.stage_kind == game::StageKind::calendar && rallies != own_rallies)
    return tr("{} rallies against fifteen rivals. It is saved as you go.", rallies);
  return tr(mode.description);
}

void add_modes(MenuContext& context, Page& page, game::ModeGroup group) {
  for (const game::ModeInfo* mode : game::modes_in(group)) {
    if (mode->stage_kind == game::StageKind::skill_test &&
        context.session.content_index.skill_tests().empty())
      continue;
    page.add(
        word_for(mode->id), [&context, mode] { open_mode(context, *mode); }, description_of(*mode));
  }
}

Page rally_page(MenuContext& context) {
  Page page{"rally", tr("Rally")};
  add_modes(context, page, game::ModeGroup::rally);
  page.add(
      tr("Stage of the day"),
      [&context] {
        context.session.selection.stage = stage_of_the_day(context);
        open_mode(context, *game::find_mode(game::ModeGroup::rally, "time-trial"));
      },
      tr("A new road every day, the same for everyone."));
  page.add(
      tr("Recce"), [&context] { open_recce_setup(context); },
      tr("Drive a stage slowly, and change any of its calls."));
  page.add(
      tr("From a friend"), [&context] { open_receive(context); },
      tr("Open a stage's code or file, and race the ghost in it."));
  if (context.route_importer != nullptr)
    page.add(
        tr("Real road"), [&context] { open_real_road_help(context); },
        tr("Make a stage of any road in the world."));
  return page;
}

Page arcade_page(MenuContext& context) {
  Page page{"arcade", tr("Arcade")};
  add_modes(context, page, game::ModeGroup::arcade);
  return page;
}

Page credits_page(MenuContext& context) {
  Page page{"credits", tr("Credits")};
  page.add(tr("Main menu"), [&context] { context.menus.close_page(); });
  page.card = {"Hairpin",
               {{tr("Licence"), "MIT"},
                {tr("Type"), "Inter, by Rasmus Andersson"},
                {tr("Co-driver's voice"), "Kokoro-82M, by hexgrad"},
                {tr("Devices"), "SDL"},
                {tr("Pictures and sound"), "glm, stb, libsquish, libwebp, libsndfile, SpeexDSP"},
                {tr("Text and files"), "fmt, CLI11, toml++, pugixml, zlib"},
                {"JSON, glTF", "nlohmann/json, tinygltf, Draco, meshoptimizer"},
                {tr("Real roads"), "libcurl, libosmium, libtiff"},
                {tr("Online"), "ENet, libsodium, libwebsockets, wslay, SQLite"}},
               {},
               tr("Written by the Hairpin contributors, in homage to a rally game of the year "
                  "2000. Every stage, car and sound is made by the game's own code.")};
  return page;
}

Page main_page(MenuContext& context, std::size_t focus) {
  Page page{"main", "HAIRPIN"};
  page.add(
          tr("Drive"),
          [&context] {
            context.session.selection.players = 1;
            begin_mode(context, *game::find_mode(game::ModeGroup::rally, "single-stage"));
          },
          tr("Straight to the start line."))
      .value = context.session.content_index.stage_name(context.session.selection.stage);
  add_continue_items(context, page, focus);
  const auto opening = [&context](Page (*make)(MenuContext&)) {
    return [&context, make] {
      context.menus.open([&context, make](std::size_t) { return make(context); });
    };
  };
  page.add(tr("Rally"), opening(rally_page),
           tr("The championship, single rallies and stages, time trial and the challenge."));
  page.add(tr("Arcade"), opening(arcade_page), tr("Up to six cars on a circuit, door to door."));
  add_school_item(context, page);
  if (context.editor.open)
    page.add(tr("Stage editor"), context.editor.open,
             tr("Build a stage of your own, and drive it."))
        .value = context.editor.has_drafts ? tr("Unsaved work") : "";
  if (context.network != nullptr || context.web_sockets != nullptr)
    page.add(
        tr("Online"), [&context] { open_online(context); },
        tr("Race up to seven others, nearby or over the internet."));
  if (context.club != nullptr)
    page.add(
            tr("Club"), [&context] { open_club(context); },
            tr("Leaderboards, a daily stage and rallies, with your friends."))
        .value = context.club->name();
  page.add(
          tr("Drivers"), [&context] { open_drivers(context); },
          tr("Who is at the wheel, and their medals and extras."))
      .value = context.session.profile().name;
  page.add(tr("Records"), [&context] { open_records(context); });
  page.add(
      tr("Replays"), [&context] { open_replays(context); },
      tr("Every run is recorded. Watch it, or race its ghost."));
  if (context.in_browser())
    page.add(
        tr("Your files"), [&context] { open_files(context); },
        tr("Open a stage, a car, a route or a replay, or move your saves."));
  page.add(
      tr("Your disc"), [&context] { open_disc(context); },
      tr("Drive your own {}.", context.discs.titles()));
  const bool is_new_driver = context.session.profile().stages_finished == 0;
  if (focus == page.items.size() || (focus == 0 && is_new_driver)) page.card = handling_card();
  add_handling_item(context, page, context.session.handling());
  page.add(
      tr("Options"), [&context] { open_options(context, true); },
      tr("Video, sound, display, camera and controls."));
  page.add(tr("Credits"), opening(credits_page));
  if (!context.in_browser()) page.add(tr("Quit"), [&context] { context.navigate(QuitRequest()); });
  page.back = [] {};
  page.offers_back = false;
  return page;
}

}  // namespace

void open_main_menu(MenuContext& context) {
  if (net::OnlineSession* online = net::online_session_of(context.session))
    online->client().leave();
  context.session.go_offline();
  context.editor.go_back = {};
  context.session.save_data.seasons.refresh();
  context.menus.open_alone([&context](std::size_t focus) { return main_page(context, focus); });
  context.navigate(ShowroomRequest());
}

}  // namespace hairpin::ui
