#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include "app/asked_race.h"
#include "app/commands.h"
#include "app/console.h"
#include "app/presenter.h"
#include "app/soundtrack.h"
#include "core/error.h"
#include "core/files.h"
#include "export/picture.h"
#include "platform/native/window.h"
#include "render/renderer.h"
#include "ui/hud/hud.h"

namespace hairpin {

int run_shot(const Options& options) {
  const std::size_t number_place = options.output.find("%d");
  if (options.at_s.size() > 1 && number_place == std::string::npos)
    throw UsageError("-o {}: with several times, the name needs %d", options.output);
  if (!std::ranges::is_sorted(options.at_s)) throw UsageError("--at: the times must be in order");

  Meeting meeting = asked_meeting(options);
  Race& race = meeting.race;
  const auto window = Window::offscreen(16, 16);
  // A still picture has time to be the best that it can.
  const Quality quality = options.quality.value_or(Quality::high);
  Renderer renderer(quality);
  race.start();
  Presenter presenter(quality);
  presenter.show(race, meeting.stage, meeting.cars, options.players);
  for (int view = 0; view < options.players; ++view) {
    presenter.watch(view, view, options.camera.value_or(CameraKind::chase));
    glm::vec2& chase_m = presenter.camera(view).chase_m;
    chase_m = {options.chase_distance_m.value_or(chase_m.x),
               options.chase_height_m.value_or(chase_m.y)};
  }
  // The co-driver's pace decides which arrows show.
  Soundtrack soundtrack;
  soundtrack.begin(race, meeting.cars, options.players == 1);
  const Settings settings;
  const Font font;
  const glm::ivec2 size = options.picture_size();
  std::vector<DrawList> lists(options.players + 1);  // The last is over all the views.
  lists.back().viewport = {0, 0, size.x, size.y};
  if (options.players == 2) {
    Painter painter(font, lists.back());
    draw_divider(painter, settings.split_layout);
  }

  Json files = Json::array();
  for (const double at_s : options.at_s) {
    while (race.state().step < std::lround(at_s * steps_per_second)) {
      race.step();
      presenter.follow();
      soundtrack.follow(presenter.camera(0));
    }
    presenter.prepare(Presenter::all_cells);
    presenter.compose(size, settings.split_layout, lists);
    for (int view = 0; view < options.players && !options.no_hud; ++view) {
      Painter painter(font, lists[view], hud_scale(options.players, settings.split_layout));
      draw_hud(painter, {.feed = race,
                         .settings = settings,
                         .index = view,
                         .car = race.view().cars[view],
                         .called = soundtrack.called(),
                         .split_screen = options.players > 1,
                         .gauges = options.camera != CameraKind::cockpit});
    }
    std::string name = options.output;
    if (number_place != std::string::npos)
      name.replace(
          number_place, 2,
          fmt::format("{:0{}}", files.size() + 1, fmt::formatted_size("{}", options.at_s.size())));
    write_file(name, encode_png(renderer.capture(lists, size.x, size.y)));
    if (!options.json) fmt::print("Wrote {}\n", printable(name));
    files.push_back(name);
  }
  if (options.json) print_json({{"files", files}});
  return 0;
}

}  // namespace hairpin
