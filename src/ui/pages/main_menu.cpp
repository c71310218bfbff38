#include "game/modes/championship.h"
#include "ui/pages/pages.h"

namespace hairpin {
namespace {

std::string championship_help() {
  const std::size_t rallies = Country::rallies().size();
  return rallies == 8 ? tr("Eight rallies against fifteen rivals. It is saved as you go.")
                      : tr("{} rallies against fifteen rivals. It is saved as you go.", rallies);
}

void add_mode(Front& front, Page& page, Mode mode, std::string help) {
  page.add(word_for(mode), [&front, mode] { open_mode(front, mode); }, std::move(help));
}

Page rally_page(Front& front) {
  Page page{"rally", tr("Rally")};
  add_mode(front, page, Mode::championship, championship_help());
  add_mode(front, page, Mode::single_rally,
           tr("One country's stages, with service areas between them."));
  add_mode(front, page, Mode::single_stage,
           tr("Any stage in any weather, against the rivals' times."));
  add_mode(front, page, Mode::time_trial,
           tr("Against the record, and the ghost of your best run."));
  add_mode(front, page, Mode::challenge, tr("A knockout on a super special, head to head."));
  page.add(
      tr("Stage of the day"),
      [&front] {
        front.plan.stage = stage_of_the_day(front);
        open_mode(front, Mode::time_trial);
      },
      tr("A new road every day, the same for everyone."));
  return page;
}

Page arcade_page(Front& front) {
  Page page{"arcade", tr("Arcade")};
  add_mode(front, page, Mode::arcade_championship,
           tr("Three circuits, six cars, and points for the first five."));
  add_mode(front, page, Mode::quick_race,
           tr("One circuit. Two players alone have more ways to race."));
  add_mode(front, page, Mode::lap_trial,
           tr("Laps against the record, and the ghost of your best run."));
  return page;
}

Page credits_page(Front& front) {
  Page page{"credits", tr("Credits")};
  page.add(tr("Main menu"), [&front] { front.menus.close_page(); });
  page.card = {"Hairpin",
               {{tr("Licence"), "MIT"},
                {tr("Type"), "Inter, by Rasmus Andersson"},
                {tr("Co-driver's voice"), "CMU Flite"},
                {tr("Devices"), "SDL"},
                {tr("Pictures and sound"), "glm, stb, libsquish, libwebp, libsndfile"},
                {tr("Text and files"), "fmt, CLI11, toml++, pugixml, zlib"},
                {"JSON, glTF", "nlohmann/json, tinygltf, Draco, meshoptimizer"},
                {tr("Online"), "ENet, libsodium"}},
               {},
               tr("Written by the Hairpin contributors, in homage to a rally game of the year "
                  "2000. Every stage, car and sound is made by the game's own code.")};
  return page;
}

/// It goes on from the file as it is now, which another copy of the game may have changed.
void continue_season(Front& front, const Season& shown) {
  SavedSeasons& seasons = front.archive.seasons;
  seasons.refresh();
  const std::vector<const Season*> open = seasons->open_to(front.profile().name);
  const auto saved = std::ranges::find_if(open, [&](const Season* season) {
    return season->owner_removed == shown.owner_removed &&
           (!shown.owner_removed || season->seed == shown.seed);
  });
  if (saved == open.end()) throw Error("that championship has ended in another copy of the game");
  auto championship = std::make_unique<Championship>(front.directory.catalogue, **saved);
  seasons.open(**saved);
  begin_contest(front, std::move(championship));
}

void add_continue(Front& front, Page& page, std::size_t focus) {
  const std::vector<const Season*> open = front.archive.seasons->open_to(front.profile().name);
  for (const Season* season : open) {
    if (focus == page.items.size()) {
      const RallyProgress& progress = season->progress;
      const bool is_driving = progress.run && progress.driven.empty();
      page.exhibit = {season->party.crews.front().car, is_driving
                                                           ? progress.run->people.front().damage
                                                           : progress.cars.front().damage};
      page.card = {tr("Championship"),
                   {{tr("Difficulty"), word_for(season->difficulty)},
                    {tr("Rally {} of {}", season->rally + 1, season->rally_count()),
                     country_name(season->current_rally())},
                    {progress.run ? tr("Stage under way") : tr("Next stage"),
                     std::to_string(progress.leg + 1)},
                    {tr("Points"), std::to_string(season->points.front())}}};
    }
    page.add(season == open.front() ? tr("Continue championship")
                                    : tr("Continue with {}", season->owner()),
             [&front, shown = *season] { front.attempt([&] { continue_season(front, shown); }); });
  }
}

Page main_page(Front& front, std::size_t focus) {
  Page page{"main", "HAIRPIN"};
  page.add(
          tr("Drive"),
          [&front] {
            front.plan.players = 1;
            begin_mode(front, Mode::single_stage);
          },
          tr("Straight to the start line."))
      .value = front.directory.stage_name(front.plan.stage);
  add_continue(front, page, focus);
  const auto opening = [&front](Page (*make)(Front&)) {
    return
        [&front, make] { front.menus.open([&front, make](std::size_t) { return make(front); }); };
  };
  page.add(tr("Rally"), opening(rally_page),
           tr("The championship, single rallies and stages, time trial and the challenge."));
  page.add(tr("Arcade"), opening(arcade_page), tr("Up to six cars on a circuit, door to door."));
  if (front.network != nullptr)
    page.add(
        tr("Online"), [&front] { open_online(front); },
        tr("Race up to seven others, nearby or over the internet."));
  page.add(
          tr("Drivers"), [&front] { open_drivers(front); },
          tr("Who is at the wheel, and their medals and extras."))
      .value = front.profile().name;
  page.add(tr("Records"), [&front] { open_records(front); });
  page.add(
      tr("Replays"), [&front] { open_replays(front); },
      tr("Every run is recorded. Watch it, or race its ghost."));
  if (!front.in_browser())
    page.add(
        tr("Your disc"), [&front] { open_disc(front); },
        tr("Drive your own {}.", front.discs.titles()));
  page.add(
      tr("Options"), [&front] { open_options(front); },
      tr("Video, sound, display, camera and controls."));
  page.add(tr("Credits"), opening(credits_page));
  if (!front.in_browser()) page.add(tr("Quit"), [&front] { front.host.quit(); });
  page.back = [] {};
  page.offers_back = false;
  return page;
}

}  // namespace

void go_home(Front& front) {
  front.online.reset();
  front.archive.seasons.refresh();
  front.menus.open_alone([&front](std::size_t focus) { return main_page(front, focus); });
  front.host.show_stand({});
}

}  // namespace hairpin
