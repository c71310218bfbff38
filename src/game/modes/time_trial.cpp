#include "game/modes/time_trial.h"
#include "game/modes/menu_selection.h"

namespace hairpin::game {

TimeTrial::TimeTrial(const Party& party, const std::string& stage, int laps,
                     content::Weather weather) {
  for (std::size_t turn = 0; turn < party.crews.size(); turn += configs_.back().starters.size()) {
    RaceConfig& config = configs_.emplace_back(party.race_config(stage, turn));
    config.start_weather = config.finish_weather = weather;
    config.race.laps = laps;
    config.race.damage = false;
    config.ghost = true;
  }
}

Report TimeTrial::apply_outcome(const content::Stage& /*stage*/, const Outcome& outcome,
                                std::span<const Timing> field) {
  ++next_;
  for (const Result& result : outcome) timings_.push_back(result.timing);
  std::vector<Timing> timings = timings_;
  timings.insert(timings.end(), field.begin(), field.end());
  if (timings.size() == 1) return {};
  return {.boards{by_time(timings)}};
}

void TimeTrial::restart() {
  next_ = 0;
  timings_.clear();
}

std::unique_ptr<GameMode> make_time_trial(const ModeSetup& setup) {
  return std::make_unique<TimeTrial>(setup.party, setup.selection.stage, 1,
                                     setup.weather_on(setup.selection.stage));
}

std::unique_ptr<GameMode> make_lap_trial(const ModeSetup& setup) {
  const MenuSelection& selection = setup.selection;
  const int laps = selection.circuit_has_laps(setup.content_index) ? selection.race.laps : 1;
  return std::make_unique<TimeTrial>(setup.party, selection.circuit, laps,
                                     setup.weather_on(selection.circuit));
}

std::unique_ptr<GameMode> make_skill_test(const ModeSetup& setup) {
  return std::make_unique<TimeTrial>(setup.party, setup.selection.skill_test, 1,
                                     setup.weather_on(setup.selection.skill_test));
}

std::unique_ptr<GameMode> make_online_race(const ModeSetup& setup) {
  const LobbySettings& lobby = setup.selection.lobby_settings;
  RaceConfig config = setup.party.race_config(lobby.stage, 0);
  config.own_weather = !lobby.weather;
  config.start_weather = config.finish_weather = lobby.weather.value_or(content::Weather::clear);
  if (lobby.laps > 1 && setup.content_index.outline(lobby.stage).route.loop)
    config.race.laps = lobby.laps;
  config.race.contact = setup.mode.has(ModeOption::contact);
  config.race.damage = setup.mode.has(ModeOption::damage);
  return std::make_unique<TimeTrial>(std::vector{config});
}

}  // namespace hairpin::game
