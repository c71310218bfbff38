#include "ui/pages/trial_pages.h"
#include "ui/text_format.h"
#include "ui/trial/comparison_chart.h"
#include "ui/trial/target_names.h"

// This file has the page that shows where a run won and lost time against another.

namespace hairpin::ui {
namespace {

int target_time_cs(const game::Target& target) {
  return target.run.replay->runs[target.run.car].splits_cs.back();
}

/// A player's run, and the target that it is being compared with.
class Analysis {
 public:
  Analysis(const game::RaceSummary& summary, std::size_t person, std::vector<game::Target> targets)
      : config(summary.config),
        stage_(summary.stage),
        run_{summary.replay, person},
        targets_(std::move(targets)),
        chosen_(first_choice()),
        comparison_(compared()) {}

  const game::RaceConfig config;

  [[nodiscard]] const game::Target& target() const { return targets_[chosen_]; }
  [[nodiscard]] const game::TimeComparison& comparison() const { return comparison_; }
  void cycle_target(int direction) {
    chosen_ = cycled(chosen_, direction, 0, static_cast<int>(targets_.size()) - 1);
    comparison_ = compared();
  }

  [[nodiscard]] ComparisonChart chart(const Box& room) const {
    const float margin = std::min(room.size.y * 0.03F, 26.0F);
    return {stage_->route, comparison_, {room.low + margin, room.size - 2 * margin}, is_mirrored()};
  }

  /// Both cars pass the sector's beginning together, so the gap on the road is the time lost in it.
  [[nodiscard]] ReplayRequest watch(std::size_t index, Units units) const {
    constexpr int run_up_cs = 150, run_out_cs = 100;
    const game::Sector& sector = comparison_.sectors[index];
    const int entry_cs = comparison_.own.race_cs_at(sector.from_m);
    ReplayClip clip{.from_cs = entry_cs - run_up_cs,
                    .to_cs = comparison_.own.race_cs_at(sector.to_m) + run_out_cs,
                    .car = static_cast<int>(run_.car),
                    .ghost = target().run,
                    .ghost_name = target_name(target()),
                    .title = sector_name(sector, units),
                    .gap_cs = sector.gap_cs};
    clip.ghost.lead_cs = comparison_.other.race_cs_at(sector.from_m) - entry_cs;
    return {.replay = run_.replay, .in_front = true, .stays_behind = true, .clip = clip};
  }

 private:
  [[nodiscard]] bool is_mirrored() const { return config.race.cheats.has(content::Cheat::mirror); }

  /// There is most to learn from a faster run, and the slowest medal among those is the next.
  [[nodiscard]] int first_choice() const {
    const int own_cs = run_.replay->runs[run_.car].splits_cs.back();
    const auto faster = std::ranges::find_if(
        targets_, [&](const game::Target& each) { return target_time_cs(each) < own_cs; });
    const auto fastest = std::ranges::min_element(targets_, {}, target_time_cs);
    return static_cast<int>((faster == targets_.end() ? fastest : faster) - targets_.begin());
  }

  [[nodiscard]] game::TimeComparison compared() const {
    const content::Route& route = stage_->route;
    return {route,
            run_.replay->setup.laps,
            {route, *run_.replay, run_.car},
            {route, *target().run.replay, target().run.car},
            is_mirrored()};
  }

  std::shared_ptr<const content::Stage> stage_;
  game::Ghost run_;
  std::vector<game::Target> targets_;
  int chosen_;
  game::TimeComparison comparison_;
};

/// The first item chooses the target. The sectors follow, from the one that lost most.
Page analysis_page(MenuContext& context, const std::shared_ptr<Analysis>& analysis,
                   std::size_t focus) {
  const game::TimeComparison& comparison = analysis->comparison();
  const Units units = context.settings.units;
  const std::vector<std::size_t> order = comparison.by_loss();
  const game::Sector& worst = comparison.sectors[order.front()];
  const std::string name = target_name(analysis->target());
  Page page{"analysis", tr("Analysis"),
            worst.gap_cs > 0 ? tr("Cost most: {}", sector_name(worst, units))
                             : tr("You lost no time anywhere")};
  page.add(
      tr("Against"), fmt::format("{}  {}", name, gap_text(comparison.gap_cs())),
      [analysis](int direction) { analysis->cycle_target(direction); },
      tr("That run took {}.", time_text(target_time_cs(analysis->target()))));
  for (const std::size_t index : order) {
    const game::Sector& sector = comparison.sectors[index];
    page.add(
            sector_name(sector, units),
            [&context, analysis, index, units] { context.navigate(analysis->watch(index, units)); },
            tr("At {}. Choose it to watch both cars there.", distance_text(sector.corner_m, units)))
        .value = gap_text(sector.gap_cs);
  }
  const std::size_t selected = order[std::clamp<std::size_t>(focus, 1, order.size()) - 1];
  page.draw_beside = [analysis, selected, name, units](Painter& painter, const Box& room) {
    analysis->chart(room).draw(painter, {tr("This run"), name, units}, selected);
  };
  page.click_beside = [&context, analysis, selected, order, units](glm::vec2 place,
                                                                   const Box& room) {
    const std::optional<std::size_t> index = analysis->chart(room).sector_at(place, selected);
    if (!index) return;
    context.menus.set_focus(1 + (std::ranges::find(order, *index) - order.begin()));
    context.navigate(analysis->watch(*index, units));
  };
  add_retry_key(context, analysis->config, page);
  return page;
}

}  // namespace

void open_analysis(MenuContext& context, const game::RaceSummary& summary, std::size_t person,
                   std::vector<game::Target> targets) {
  const auto analysis = std::make_shared<Analysis>(summary, person, std::move(targets));
  context.menus.open(
      [&context, analysis](std::size_t focus) { return analysis_page(context, analysis, focus); },
      1);
}

}  // namespace hairpin::ui
