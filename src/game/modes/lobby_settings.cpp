#include "game/modes/lobby_settings.h"

#include <algorithm>

#include "core/error.h"

namespace hairpin::game {

std::vector<Leg> LobbySettings::rally_legs(const content::ContentProvider& provider) const {
  const auto country = content::Country::find(stage.substr(0, stage.find('-')));
  if (!country || !country->has_rally())
    throw UsageError("{} is in no country's rally; name a stage such as greece-01", stage);
  std::vector<Leg> legs = plan_rally(provider, *country, ai::Level::expert, seed);
  std::erase_if(legs, [](const Leg& leg) { return leg.super_special; });
  legs.resize(std::min({stages, max_stages, static_cast<int>(legs.size())}));
  for (Leg& leg : legs) {
    if (weather) leg.start_weather = leg.finish_weather = leg.forecast = *weather;
  }
  return legs;
}

}  // namespace hairpin::game
