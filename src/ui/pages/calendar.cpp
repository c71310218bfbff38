#include <algorithm>
#include <string>
#include <vector>

#include "ui/pages/pages.h"

// This file has a championship's calendar, and the items that continue a saved championship.

namespace hairpin::ui {
namespace {

Card season_card(const game::Season& season) {
  const game::RallyProgress& progress = season.progress;
  return {.heading = tr("Championship"),
          .facts = {{tr("Difficulty"), word_for(season.difficulty)},
                    {tr("Rally {} of {}", season.rally + 1, season.rally_count()),
                     country_name(season.current_rally())},
                    {progress.run ? tr("Stage under way") : tr("Next stage"),
                     std::to_string(progress.leg + 1)},
                    {tr("Points"), std::to_string(season.points.front())}},
          .flag = content::Country::find(season.current_rally())};
}

/// Returns null for a rally that is still to come, or that an older version did not record.
const game::RallyResult* result_of(const game::Season& season, int rally) {
  const auto found = std::ranges::find(season.results, rally, &game::RallyResult::rally);
  return found == season.results.end() ? nullptr : &*found;
}

std::string status_of(const game::Season& season, int rally) {
  if (rally == season.rally) return season.progress.leg > 0 ? tr("Under way") : tr("Next");
  if (rally > season.rally) return {};
  const game::RallyResult* result = result_of(season, rally);
  if (result == nullptr) return tr("Driven");
  return result->place == 1 ? tr("Won") : tr("Place {}", result->place);
}

void add_prizes(MenuContext& context, const game::Season& season, int rally, Card& card) {
  for (const game::Prize& prize : game::all_prizes()) {
    if (prize.event == season.rallies[rally] && !prize.is_won_by(context.session.profile()))
      card.facts.emplace_back(tr("Prize for a win at {}", word_for(prize.difficulty)),
                              prize_name(context, prize));
  }
}

Page calendar_page(MenuContext& context, const game::Season& season, std::size_t focus) {
  Page page{"calendar", tr("Calendar"), word_for(season.difficulty)};
  for (int rally = 0; rally < season.rally_count(); ++rally) {
    page.items.push_back({.label = country_name(season.rallies[rally]),
                          .value = status_of(season, rally),
                          .flag = content::Country::find(season.rallies[rally])});
  }
  const int shown = std::min(static_cast<int>(focus), season.rally_count() - 1);
  page.card = country_card(season.rallies[shown]);
  page.card.facts.emplace_back(tr("Round"), tr("{} of {}", shown + 1, season.rally_count()));
  if (const game::RallyResult* result = result_of(season, shown)) {
    page.card.facts.emplace_back(tr("Winner"), result->winner);
  } else if (shown >= season.rally) {
    add_prizes(context, season, shown, page.card);
  }
  return page;
}

}  // namespace

void add_calendar_item(MenuContext& context, Page& page, const game::Season& season) {
  page.add(
      tr("Calendar"),
      [&context, season] {
        context.menus.open(
            [&context, season](std::size_t focus) { return calendar_page(context, season, focus); },
            std::min(season.rally, season.rally_count() - 1));
      },
      tr("The season's rallies, their winners and their prizes."));
}

void add_continue_items(MenuContext& context, Page& page, std::size_t focus) {
  const std::vector<const game::Season*> open =
      context.session.save_data.seasons->open_to(context.session.profile().name);
  for (const game::Season* season : open) {
    if (focus == page.items.size()) {
      const game::RallyProgress& progress = season->progress;
      const bool is_driving = progress.run && progress.driven.empty();
      page.showroom_car = {
          season->party.crews.front().car,
          is_driving ? progress.run->players.front().damage : progress.cars.front().damage};
      page.card = season_card(*season);
    }
    page.add(season == open.front() ? tr("Continue championship")
                                    : tr("Continue with {}", season->owner()),
             [&context, shown = *season] {
               context.attempt([&] {
                 context.session.resume_championship(shown);
                 continue_game_mode(context);
               });
             });
  }
}

}  // namespace hairpin::ui
