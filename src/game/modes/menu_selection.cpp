#include "game/modes/menu_selection.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace hairpin::game {

void MenuSelection::fit_to(const ModeInfo& mode, const ContentIndex& content_index) {
  const content::Weather own_weather = content_index.listing_of(stage).weather;
  const content::Weather last_own_weather = content_index.listing_of(weather_chosen_for).weather;
  if (std::exchange(weather_chosen_for, stage) != stage && own_weather != last_own_weather)
    weather = own_weather;
  if (const std::vector<std::string> tests = content_index.skill_tests();
      !tests.empty() && std::ranges::count(tests, skill_test) == 0)
    skill_test = tests.front();
  players = std::min(players, mode.max_players);
  split =
      players > 1 && players <= max_split_players && (split || mode.has(ModeOption::always_split));
  places = std::max(places, static_cast<int>(std::bit_ceil(static_cast<unsigned>(players))));
  byes = byes && players > 1;
  race.computers = std::min(race.computers, Arcade::max_grid_size - players);
}

std::string* MenuSelection::single_stage_of(const ModeInfo& mode) {
  switch (mode.stage_kind) {
    case StageKind::stage: return &stage;
    case StageKind::circuit: return &circuit;
    case StageKind::skill_test: return &skill_test;
    default: return nullptr;
  }
}

bool MenuSelection::circuit_has_laps(ContentIndex& content_index) const {
  return !content_index.listing_of(circuit).has_grid || content_index.outline(circuit).route.loop;
}

content::Weather ModeSetup::weather_on(const std::string& stage) const {
  const content::Country country =
      country_of(content_index.place_of(stage)).value_or(content::Country());
  return selection.weather.value_or(any_weather(content_index.listing_of(stage), country, seed));
}

}  // namespace hairpin::game
