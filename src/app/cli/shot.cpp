#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <deque>
#include <string>

#include "app/audio_system.h"
#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/from_options.h"
#include "app/presenter.h"
#include "core/error.h"
#include "export/encoders.h"
#include "render/renderer.h"
#include "ui/hud/hud.h"
#include "ui/hud/split_screen.h"

namespace hairpin::app {
namespace {

/// Returns one output file for each `--at` time.
std::deque<OutputFile> shot_outputs(const Options& options) {
  std::deque<OutputFile> outputs;
  DistinctOutputs distinct;
  const std::size_t digits = fmt::formatted_size("{}", options.at_s.size());
  for (std::size_t number = 1; number <= options.at_s.size(); ++number) {
    std::string name = options.output;
    if (const std::size_t place = name.find("%d"); place != std::string::npos)
      name.replace(place, 2, fmt::format("{:0{}}", number, digits));
    distinct.add(outputs.emplace_back(name, OutputKind::picture, options.force));
  }
  return outputs;
}

}  // namespace

int run_shot(const Options& options) {
  if (options.at_s.size() > 1 && options.output.find("%d") == std::string::npos)
    throw UsageError("-o {}: with several times, the name needs %d", options.output);
  if (!std::ranges::is_sorted(options.at_s)) throw UsageError("--at: the times must be in order");

  game::RaceSession race_session = race_session_from_options(options);
  game::Race& race = race_session.race;
  const auto window = open_offscreen();
  // A screenshot has no frame budget, so it defaults to the highest quality.
  const gfx::Quality quality =
      std::min(options.quality.value_or(gfx::Quality::high), render::highest_quality());
  render::Renderer renderer(quality);
  if (options.render_scale_percent > ui::Settings::automatic_render_scale)
    renderer.scale_percent = *options.render_scale_percent;
  race.start();
  Presenter presenter(quality);
  presenter.show(race, race_session.stage, race_session.cars, options.players);
  // The cars' models and textures have been read by now.
  std::deque<OutputFile> outputs = shot_outputs(options);
  for (int view = 0; view < options.players; ++view) {
    presenter.watch(view, view, options.camera.value_or(view::CameraKind::chase));
    glm::vec2& chase_m = presenter.camera(view).chase_m;
    chase_m = {options.chase_distance_m.value_or(chase_m.x),
               options.chase_height_m.value_or(chase_m.y)};
  }
  // The co-driver's timing decides which pace note arrows are shown.
  AudioSystem audio_system;
  use_own_notes(race);
  audio_system.begin(race, race_session.cars, options.players == 1);
  const ui::Settings settings;
  const ui::Font font;
  const auto presentation = race.stage().presentation ? race.stage().presentation() : nullptr;
  const glm::ivec2 size = options.picture_size();
  // The last list is drawn over all the views.
  std::vector<gfx::DrawList> lists(options.players + 1);

  Json files = Json::array();
  for (const double at_s : options.at_s) {
    while (race.state().step < std::lround(at_s * race.setup().time_step().per_second())) {
      race.step();
      presenter.follow();
      audio_system.follow(presenter.camera(0));
    }
    presenter.prepare(Presenter::all_cells);
    presenter.fit_cockpits(settings, {});
    presenter.compose(size, settings.split_layout, lists);
    lists.back().clear();
    lists.back().viewport = {0, 0, size.x, size.y};
    ui::Painter over_all(font, lists.back());
    ui::draw_between_views(over_all, options.players, settings, race);
    for (int view = 0; view < options.players && !options.no_hud; ++view) {
      ui::Painter painter(
          font, lists[view],
          ui::hud_scale(options.players, settings.split_layout, lists[view].viewport));
      if (options.players > 2) ui::draw_player_tag(painter, race, view);
      painter.presentation = presentation.get();
      ui::draw_hud(painter, {.source = race,
                             .settings = settings,
                             .index = view,
                             .car = race.view().cars[view],
                             .called = audio_system.called(),
                             .split_screen = options.players > 1,
                             .gauges = options.camera != view::CameraKind::cockpit});
    }
    OutputFile& output = outputs[files.size()];
    output.write(exporter::encode_png(renderer.capture(lists, size.x, size.y)));
    const std::string name = output.target().name.string();
    if (!options.json) fmt::print("Wrote {}\n", printable(name));
    files.push_back(name);
  }
  if (options.json) print_json({{"files", files}});
  return 0;
}

}  // namespace hairpin::app
