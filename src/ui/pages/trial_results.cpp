#include "ui/hud/control_hints.h"
#include "ui/medal_icon.h"
#include "ui/menu/layout.h"
#include "ui/pages/pages.h"
#include "ui/pages/trial_pages.h"
#include "ui/palette.h"

// This file adds medals, and the key that drives again, to the results of a race against the clock.

namespace hairpin::ui {
namespace {

void draw_medal_award(Painter& painter, const Box& room, game::MedalTier tier, bool is_new) {
  constexpr glm::vec2 size(300, 96);
  constexpr float margin = 26, least_room_height = 480;
  // In a low room the card, which also names the medal, would cover it.
  if (room.size.y < least_room_height) return;
  const glm::vec2 low(room.high().x - margin - size.x, room.low.y + 54);
  painter.rectangle(low, size, palette::card);
  draw_medal(painter, tier, low + size.y / 2, 34);
  painter.text(medal_name(tier), low + glm::vec2(size.y, 48),
               {24, Align::left, medal_colour(tier), gfx::Face::display, size.x - size.y - 14});
  painter.text(is_new ? tr("A new medal") : tr("You have it already"), low + glm::vec2(size.y, 73),
               {12, Align::left, palette::white, gfx::Face::text, size.x - size.y - 14});
}

}  // namespace

void add_medal_result(const game::RaceSummary& summary, std::size_t person, Page& page) {
  if (person >= summary.medals.size()) return;
  const std::optional<game::MedalResult>& result = summary.medals[person];
  if (!result) return;
  const std::optional<game::MedalTier> held = std::max(result->won, result->held_before);
  page.card.medals = {held, result->times_cs};
  page.card.facts.emplace_back(tr("Medal"), result->won ? medal_name(*result->won) : tr("None"));
  if (const std::optional<game::MedalTier> next = game::next_medal(held)) {
    const int short_cs =
        summary.outcome[person].timing.time_cs() - result->times_cs[index_of(*next)];
    page.card.facts.emplace_back(tr("Next"), tr("{} needs {:.2f} s less", medal_name(*next),
                                                content::seconds_of_cs(short_cs)));
  }
  if (!result->won) return;
  page.draw_beside = [tier = *result->won, is_new = result->won > result->held_before](
                         Painter& painter, const Box& room) {
    draw_medal_award(painter, room, tier, is_new);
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
