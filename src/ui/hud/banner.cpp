#include "ui/hud/banner.h"

#include "core/math/floats.h"
#include "sim/race/progress.h"
#include "sim/race/recovery.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

constexpr int penalty_message_cs = 3 * content::cs_per_s;
constexpr int lap_message_cs = 5 * content::cs_per_s;
/// The warning shows at this fraction of the way from the road's edge to the recovery limit.
constexpr Fixed straying_fraction = 0.4_fx;

bool is_straying(const Hud& hud) {
  const content::Route& route = hud.source.stage().route;
  const Vec2 position = flat(to_fixed(hud.car.position));
  const content::RoutePosition place = sim::follow_route(route, position, to_fixed(hud.car.at_m));
  return sim::beyond_edge_m(route, position, place) > route.run_off_m * straying_fraction;
}

}  // namespace

Banner banner_of(const Hud& hud) {
  const view::RaceView& race = hud.source.view();
  const auto& splits = hud.car.splits_cs;
  const std::size_t splits_per_lap = hud.source.stage().route.splits_m.size();
  if (hud.car.finished)
    return {splits.back() > race.time_cs + hud.car.penalty_cs ? tr("CAUGHT") : tr("FINISH"),
            palette::white};
  if (hud.resumes_in_s > 0) return {tr("GET READY  {}", hud.resumes_in_s), palette::white};
  if (hud.car.has_retired()) return {tr("RETIRED"), palette::red};
  if (hud.car.penalty_cs > 0 && race.time_cs - hud.car.last_penalty_cs < penalty_message_cs)
    return {tr("PENALTY  +{} s", sim::recovery_penalty_s), palette::orange};
  if (hud.car.fade > 0) return {tr("RECOVERING"), palette::white};
  if (hud.car.wrong_way) return {tr("WRONG WAY"), palette::red};
  if (is_straying(hud)) return {tr("OFF THE ROAD"), palette::orange};
  if (const auto left = game::score_of(hud.duel, race, splits_per_lap).left_cs)
    return {fmt::format("{:.1f}", content::seconds_of_cs(*left)), palette::orange};
  const int laps_done = static_cast<int>(splits.size() / splits_per_lap);
  if (laps_done == 0 || race.time_cs - splits[laps_done * splits_per_lap - 1] > lap_message_cs)
    return {};
  return {laps_done + 1 == hud.source.setup().laps ? tr("FINAL LAP") : tr("LAP {}", laps_done + 1),
          palette::white};
}

void draw_banner(Painter& painter, const Hud& hud) {
  constexpr glm::vec2 padding(24, 14);
  const auto [banner, colour] = banner_of(hud);
  if (banner.empty()) return;
  const TextStyle style{40, Align::centre, colour};
  const glm::vec2 foot = painter.size() * glm::vec2(0.5F, 0.32F);
  const glm::vec2 size(painter.width(banner, style), style.cap_height);
  painter.rectangle(foot - size * glm::vec2(0.5F, 1) - padding, size + 2.0F * padding,
                    palette::panel);
  painter.text(banner, foot, style);
}

}  // namespace hairpin::ui
