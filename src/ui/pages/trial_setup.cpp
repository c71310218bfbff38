#include "game/car_class.h"
#include "ui/medal_icon.h"
#include "ui/pages/trial_pages.h"
#include "ui/text_format.h"

// This file has the choices of a race against the clock: its conditions and its ghosts.

namespace hairpin::ui {
namespace {

/// The stage's own hour comes before dawn, so that daylight and night are both a few presses away.
std::optional<Fixed> cycled_hour(std::optional<Fixed> hour, int direction) {
  constexpr int hours = 24, first_hour = 5;
  const int index = hour ? (hour->round() + hours - first_hour) % hours : -1;
  const int next = cycled(index, direction, -1, hours - 1);
  return next < 0 ? std::nullopt : std::optional(Fixed((next + first_hour) % hours));
}

/// The order is off, the next medal, and then each medal.
game::MedalGhost cycled_medal_ghost(game::MedalGhost choice, int direction) {
  constexpr int off = -2, next_one = -1;
  const int chosen = choice.tier ? static_cast<int>(*choice.tier) : next_one;
  const int index = cycled(choice.is_on ? chosen : off, direction, off,
                           static_cast<int>(game::MedalTier::platinum));
  if (index < 0) return {index != off};
  return {true, static_cast<game::MedalTier>(index)};
}

}  // namespace

void add_condition_items(game::MenuSelection& selection, Page& page) {
  page.add(
      tr("Weather"), selection.weather ? word_for(*selection.weather) : tr("Random"),
      [&selection](int direction) {
        selection.weather = cycled_or_none(selection.weather, direction);
      },
      tr("Rain and snow have records and medals apart from the dry."));
  page.add(
      tr("Time of day"),
      selection.hour ? fmt::format("{:02}:00", selection.hour->round()) : tr("The stage's own"),
      [&selection](int direction) { selection.hour = cycled_hour(selection.hour, direction); });
}

void add_ghost_items(game::Session& session, Page& page) {
  const bool on = session.profile().races_ghost;
  page.add(
      tr("Ghost"), word_for_switch(on),
      [&session, on](int) {
        session.change_profile(0, [on](game::Profile& profile) { profile.races_ghost = !on; });
      },
      tr("Your best run drives beside you, and so can a medal's."));
  if (!on) return;
  game::MedalGhost& choice = session.selection.medal_ghost;
  const std::string tier = choice.tier ? medal_name(*choice.tier) : tr("The next to win");
  page.add(
      tr("Medal ghost"), choice.is_on ? tier : word_for_switch(false),
      [&choice](int direction) { choice = cycled_medal_ghost(choice, direction); },
      tr("The computer's run that set a medal's time."));
}

game::StageMedal chosen_category(MenuContext& context, const std::string& stage, int laps,
                                 content::Handling handling) {
  game::Session& session = context.session;
  const game::Crew crew = session.crew(0, false);
  const content::Car& car = session.content_index.car(crew.car);
  const content::Weather weather = session.selection.weather.value_or(content::Weather::clear);
  return {.stage = stage,
          .laps = laps,
          .handling = handling,
          .car_class = game::record_class_of(car),
          .modified_car = game::modified_car_hash(handling, car),
          .wetness_percent =
              game::wetness_percent_of({.start_weather = weather, .finish_weather = weather}),
          .driver = crew.driver};
}

}  // namespace hairpin::ui
