#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <optional>

#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/from_options.h"
#include "core/error.h"
#include "export/encoders.h"
#include "game/replay/replay_assets.h"
#include "platform/system_fonts.h"
#include "render/renderer.h"
#include "ui/palette.h"
#include "ui/text_format.h"
#include "ui/trial/comparison_chart.h"
#include "ui/trial/target_names.h"

namespace hairpin::app {
namespace {

/// The first car's run of a replay file.
struct ComparedRun {
  explicit ComparedRun(const std::string& file) : path(file), replay(load_replay(file)) {
    if (!replay->runs.front().finish_cs())
      throw Error("{}: that run did not finish, so it cannot be compared", path);
  }

  [[nodiscard]] int time_cs() const { return replay->runs.front().splits_cs.back(); }
  [[nodiscard]] std::string label() const {
    return fmt::format("{}  {}", std::filesystem::path(path).stem().string(),
                       ui::time_text(time_cs()));
  }
  [[nodiscard]] Json json() const {
    const sim::Entry& entry = replay->setup.entries.front();
    return {{"driver", entry.driver},
            {"car", entry.car},
            {"time_s", content::seconds_of_cs(time_cs())}};
  }

  std::string path;
  std::shared_ptr<const game::Replay> replay;
};

void check_same_road(const ComparedRun& a, const ComparedRun& b) {
  const game::Replay &first = *a.replay, &second = *b.replay;
  if (first.drive_hash != second.drive_hash && first.stage_id != second.stage_id)
    throw Error("{} and {} were driven on different roads: {} and {}", a.path, b.path,
                first.stage_id, second.stage_id);
  if (first.drive_hash != second.drive_hash)
    throw Error("{} and {} were driven on different roads: two versions of {}", a.path, b.path,
                first.stage_id);
  if (first.setup.laps != second.setup.laps)
    throw Error("{} and {} have different numbers of laps: {} and {}", a.path, b.path,
                first.setup.laps, second.setup.laps);
}

/// Draws the chart, and beside it the sectors that lost most.
void draw_comparison_sheet(ui::Painter& painter, const content::Route& route,
                           const game::TimeComparison& comparison, const ComparedRun& a,
                           const ComparedRun& b) {
  constexpr float column = 380, margin = 28, row_height = 30, width = column - 2 * margin;
  constexpr ui::Units units = ui::Units::metric;
  painter.rectangle({}, painter.size(), {24, 32, 50});
  const std::vector<std::size_t> order = comparison.by_loss();
  ui::ComparisonChart(route, comparison, {{column, 0}, painter.size() - glm::vec2(column, 0)})
      .draw(painter, {a.label(), b.label(), units}, order.front());
  painter.text(a.replay->stage_name, {margin, 54}, {.cap_height = 24, .max_width = width});
  painter.text(fmt::format("{} s at the finish", ui::gap_text(comparison.gap_cs())), {margin, 84},
               {13, ui::Align::left, ui::palette::yellow, gfx::Face::text, width});
  glm::vec2 place(margin, 104);
  for (const std::size_t index : order) {
    place.y += row_height;
    if (place.y > painter.size().y - margin) break;
    const game::Sector& sector = comparison.sectors[index];
    painter.text(ui::sector_name(sector, units), place,
                 {12, ui::Align::left, ui::palette::white, gfx::Face::text, width - 76});
    painter.text(ui::gap_text(sector.gap_cs), place + glm::vec2(width, 0),
                 {12, ui::Align::right, sector.gap_cs > 0 ? ui::palette::red : ui::palette::green});
  }
}

void print_comparison(const game::TimeComparison& comparison, const ComparedRun& a,
                      const ComparedRun& b) {
  fmt::print("{}: {} against {}, {}\n", printable(a.replay->stage_name), printable(a.label()),
             printable(b.label()), ui::gap_text(comparison.gap_cs()));
  fmt::print("{:>8}{:>8}{:>9}{:>9}  {}\n", "From m", "To m", "Gap", "Total", "Call");
  for (const game::Sector& sector : comparison.sectors)
    fmt::print("{:>8.0f}{:>8.0f}{:>9}{:>9}  {}\n", sector.from_m, sector.to_m,
               ui::gap_text(sector.gap_cs), ui::gap_text(comparison.gap_cs_at(sector.to_m)),
               printable(sector.call));
  if (const game::Sector& worst = comparison.sectors[comparison.by_loss().front()];
      worst.gap_cs > 0)
    fmt::print("Cost most: {}, at {:.0f} m, {}\n",
               printable(ui::sector_name(worst, ui::Units::metric)), worst.corner_m,
               ui::gap_text(worst.gap_cs));
}

Json comparison_json(const game::TimeComparison& comparison, const ComparedRun& a,
                     const ComparedRun& b) {
  Json sectors = Json::array();
  for (const game::Sector& sector : comparison.sectors)
    sectors.push_back({{"from_m", rounded(sector.from_m)},
                       {"to_m", rounded(sector.to_m)},
                       {"gap_s", content::seconds_of_cs(sector.gap_cs)},
                       {"call", sector.call}});
  const std::size_t worst = comparison.by_loss().front();
  return {{"stage", a.replay->stage_id},
          {"a", a.json()},
          {"b", b.json()},
          {"gap_s", content::seconds_of_cs(comparison.gap_cs())},
          {"worst", comparison.sectors[worst].gap_cs > 0 ? sectors[worst] : Json()},
          {"sectors", sectors}};
}

}  // namespace

int run_compare(const Options& options) {
  const ComparedRun a(options.file), b(options.other_file);
  check_same_road(a, b);
  const importer::ContentRegistry registry = registry_from_options(options);
  const game::ReplayAssets assets(*a.replay, registry);
  const content::Route& route = assets.stage->route;
  const game::TimeComparison comparison(route, a.replay->setup.laps, {route, *a.replay, 0},
                                        {route, *b.replay, 0});
  if (!options.output.empty()) {
    OutputFile output(options.output, OutputKind::picture, options.force);
    const glm::ivec2 size = options.picture_size();
    const ui::Font font(platform::system_fonts_for);
    gfx::DrawList list{.viewport{0, 0, size.x, size.y}};
    ui::Painter painter(font, list);
    draw_comparison_sheet(painter, route, comparison, a, b);
    const auto window = open_offscreen();
    output.write(exporter::encode_png(
        render::Renderer(gfx::Quality::low).capture({&list, 1}, size.x, size.y)));
  }
  if (options.json) {
    print_json(comparison_json(comparison, a, b));
    return 0;
  }
  print_comparison(comparison, a, b);
  if (!options.output.empty()) fmt::print("Wrote {}\n", printable(options.output));
  return 0;
}

}  // namespace hairpin::app
