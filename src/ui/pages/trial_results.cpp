#include "ui/hud/control_hints.h"
#include "ui/medal_icon.h"
#include "ui/menu/layout.h"
#include "ui/pages/pages.h"
#include "ui/pages/trial_pages.h"
#include "ui/palette.h"
#include "ui/trial/target_names.h"

// This file adds who won, medals and the key that drives again to the results of a timed race.

namespace hairpin::ui {
namespace {

void draw_medal_award(Painter& painter, const Box& room, game::MedalTier tier,
                      const std::string& remark) {
  constexpr glm::vec2 size(300, 96);
  constexpr float margin = 26, least_room_height = 480;
  // In a low room the card, which also names the medal, would cover it.
  if (room.size.y < least_room_height) return;
  const glm::vec2 low(room.high().x - margin - size.x, room.low.y + 54);
  painter.rectangle(low, size, palette::card);
  draw_medal(painter, tier, low + size.y / 2, 34);
  painter.text(medal_name(tier), low + glm::vec2(size.y, 48),
               {24, Align::left, medal_colour(tier), gfx::Face::display, size.x - size.y - 14});
  painter.text(remark, low + glm::vec2(size.y, 73),
               {12, Align::left, palette::white, gfx::Face::text, size.x - size.y - 14});
}

std::string seconds_text(int time_cs) {
  return tr("{:.2f} s", content::seconds_of_cs(std::abs(time_cs)));
}

std::string verdict_against(const game::Timing& own, const game::Timing& ghost) {
  const int gap_cs = own.time_cs() - ghost.time_cs();
  const bool is_namesake = ghost.driver == own.driver;
  const std::string name = is_namesake ? tr("the ghost") : ghost.driver;
  if (gap_cs == 0) return tr("A dead heat with {}", name);
  if (gap_cs < 0) return tr("You beat {} by {}", name, seconds_text(gap_cs));
  return tr("{} wins by {}", is_namesake ? tr("The ghost") : name, seconds_text(gap_cs));
}

}  // namespace

std::optional<game::Timing> target_timing(const game::RaceSummary& summary,
                                          game::Target::Kind kind) {
  const auto target = std::ranges::find(summary.targets, kind, &game::Target::kind);
  if (target == summary.targets.end() || summary.config.human_count() > 1) return std::nullopt;
  return game::timing_of(target_name(*target), target->run.replay->runs[target->run.car].splits_cs);
}

void add_verdict(const game::RaceSummary& summary, Page& page) {
  const game::Timing& own = summary.outcome.front().timing;
  if (!own.finished() || summary.config.human_count() > 1) return;
  const auto ghost = target_timing(summary, game::Target::Kind::replay);
  const auto best = target_timing(summary, game::Target::Kind::own_best);
  if (best) {
    const int gap_cs = own.time_cs() - best->time_cs();
    const bool is_beaten = gap_cs < 0 && game::counts_for_records(summary.config);
    page.card.facts.emplace_back(
        is_beaten ? tr("Your earlier best") : tr("Your best"),
        fmt::format("{}  ({})", time_text(best->time_cs()), gap_text(gap_cs)));
  }
  // The subtitle of a rewound run says that it does not count.
  if (summary.config.rewound) return;
  if (ghost) {
    if (summary.record_results.front() != game::RecordResult::none)
      page.card.facts.emplace_back(tr("This run"), page.subtitle);
    page.subtitle = verdict_against(own, *ghost);
  } else if (best && summary.config.restarts && own.time_cs() > best->time_cs()) {
    page.subtitle = tr("{} slower than your best", seconds_text(own.time_cs() - best->time_cs()));
  }
}

void add_medal_result(const game::RaceSummary& summary, std::size_t person, Page& page) {
  if (person >= summary.medals.size()) return;
  const std::optional<game::MedalResult>& result = summary.medals[person];
  if (!result) return;
  const std::optional<game::MedalTier> held = std::max(result->won, result->held_before);
  page.card.medals = {result->won, result->times_cs};
  const std::string won = result->won ? medal_name(*result->won) : tr("None");
  const std::string better = held && held > result->won ? medal_name(*held) : "";
  page.card.facts.emplace_back(tr("Medal"),
                               better.empty() ? won : tr("{}; your best is {}", won, better));
  if (const std::optional<game::MedalTier> next = game::next_medal(held)) {
    const int short_cs =
        summary.outcome[person].timing.time_cs() - result->times_cs[index_of(*next)];
    page.card.facts.emplace_back(tr("Next"), tr("{} needs {:.2f} s less", medal_name(*next),
                                                content::seconds_of_cs(short_cs)));
  }
  if (!result->won) return;
  std::string remark = better.empty() ? tr("You have it already") : tr("Your best is {}", better);
  if (result->won > result->held_before) remark = tr("A new medal");
  page.draw_beside = [tier = *result->won, remark](Painter& painter, const Box& room) {
    draw_medal_award(painter, room, tier, remark);
  };
}

bool can_retry(const MenuContext& context, const game::RaceConfig& config) {
  const game::Session& session = context.session;
  const bool takes_turns =
      session.mode_info() != nullptr && session.selection.players > config.human_count();
  return config.restarts && !takes_turns && session.online() == nullptr;
}

void retry(MenuContext& context) {
  context.session.game_mode().restart();
  context.session.starts_quickly = true;
  continue_game_mode(context);
}

std::string retry_hint(const MenuContext& context, const game::RaceConfig& config) {
  const input::DeviceKind device = context.input.device_in_use(0);
  if (!can_retry(context, config) || device == input::DeviceKind::touch) return {};
  const ControlNames names(device, context.settings.bindings[0], context.key_labels);
  return tr("{} restarts at once, here or in the run.", names.of(input::Action::restart));
}

void add_retry_key(MenuContext& context, const game::RaceConfig& config, Page& page) {
  if (!can_retry(context, config)) return;
  page.on_input = [&context](const input::DeviceState&, std::chrono::nanoseconds) {
    if (!context.input.pressed(0, input::Action::restart)) return false;
    retry(context);
    return true;
  };
}

}  // namespace hairpin::ui
