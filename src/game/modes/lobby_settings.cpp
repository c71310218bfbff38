#include "game/modes/lobby_settings.h"

#include <algorithm>

#include "core/error.h"

namespace hairpin {

std::vector<Leg> legs_of(const LobbySettings& lobby_settings, const Catalogue& catalogue) {
  if (lobby_settings.mode != OnlineMode::rally) return {Leg{lobby_settings.stage}};
  const auto country =
      Country::find(lobby_settings.stage.substr(0, lobby_settings.stage.find('-')));
  if (!country || !country->has_rally())
    throw UsageError("{} is in no country's rally; name a stage such as greece-01",
                     lobby_settings.stage);
  std::vector<Leg> legs = plan_rally(catalogue, *country, Difficulty::expert, lobby_settings.seed);
  legs.resize(
      std::min({lobby_settings.stages, LobbySettings::max_stages, static_cast<int>(legs.size())}));
  for (Leg& leg : legs) {
    if (lobby_settings.weather)
      leg.start_weather = leg.finish_weather = leg.forecast = *lobby_settings.weather;
  }
  return legs;
}

RaceConfig race_config_of(const LobbySettings& lobby_settings, const Leg& leg, const Stage& stage) {
  RaceConfig config{leg.stage, std::nullopt, leg.start_weather, leg.finish_weather};
  if (lobby_settings.mode != OnlineMode::rally)
    config.start_weather = config.finish_weather =
        lobby_settings.weather.value_or(stage.conditions.start_weather);
  config.race = {.laps = stage.route.loop ? lobby_settings.laps : 1,
                 .contact = lobby_settings.mode == OnlineMode::arcade,
                 .damage = lobby_settings.mode <= OnlineMode::rally,
                 .seed = lobby_settings.seed};
  return config;
}

}  // namespace hairpin
