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
  players = std::min(players, mode.max_players);
  split = players == 2 && (split || mode.has(ModeOption::always_split));
  places = std::max(places, static_cast<int>(std::bit_ceil(static_cast<unsigned>(players))));
  byes = byes && players > 1;
  race.computers = std::min(race.computers, Arcade::max_grid_size - players);
}

bool MenuSelection::circuit_has_laps(ContentIndex& content_index) const {
  return !content_index.listing_of(circuit).has_grid || content_index.outline(circuit).route.loop;
}

}  // namespace hairpin::game
