#include "net/programme.h"

#include <algorithm>

#include "core/error.h"

namespace hairpin {

std::vector<Leg> legs_of(const Programme& programme, const Catalogue& catalogue) {
  if (programme.mode != OnlineMode::rally) return {Leg{programme.stage}};
  const auto country = Country::find(programme.stage.substr(0, programme.stage.find('-')));
  if (!country || !country->has_rally())
    throw UsageError("{} is in no country's rally; name a stage such as greece-01",
                     programme.stage);
  std::vector<Leg> legs = plan_rally(catalogue, *country, Difficulty::expert, programme.seed);
  legs.resize(std::min({programme.stages, Programme::most_stages, static_cast<int>(legs.size())}));
  for (Leg& leg : legs) {
    if (programme.weather)
      leg.start_weather = leg.finish_weather = leg.forecast = *programme.weather;
  }
  return legs;
}

Heat heat_of(const Programme& programme, const Leg& leg, const Stage& stage) {
  Heat heat{leg.stage, std::nullopt, leg.start_weather, leg.finish_weather};
  if (programme.mode != OnlineMode::rally)
    heat.start_weather = heat.finish_weather =
        programme.weather.value_or(stage.conditions.start_weather);
  heat.race = {.laps = stage.route.loop ? programme.laps : 1,
               .contact = programme.mode == OnlineMode::arcade,
               .damage = programme.mode <= OnlineMode::rally,
               .seed = programme.seed};
  return heat;
}

}  // namespace hairpin
