#include "game/session.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include "core/error.h"
#include "game/modes/championship.h"
#include "game/modes/prizes.h"
#include "game/modes/time_trial.h"
#include "game/modified_car.h"
#include "game/trial/medal_runs.h"

namespace hairpin::game {

Session::Session(const content::ContentProvider& provider, Storage& storage,
                 std::function<std::string()> now, const LogSink& log, std::uint64_t seed)
    : content_index(provider),
      save_data(storage, log, std::move(now)),
      notes(storage, log),
      random{seed} {}

Profile Session::profile(std::size_t player) const {
  std::vector<std::string> names{save_data.profiles->drivers.front().name};
  while (names.size() <= player) {
    std::string name = selection.drivers[names.size()];
    for (std::size_t number = names.size() + 1; name.empty() || std::ranges::count(names, name) > 0;
         ++number)
      name = guest_name(number);
    names.push_back(name);
  }
  return save_data.profiles->of(names.back());
}

void Session::change_profile(std::size_t player, const std::function<void(Profile&)>& edit) {
  const std::string name = profile(player).name;
  save_data.profiles.change([&](Profiles& profiles) { edit(profiles.find_or_add(name)); });
}

Crew Session::crew(std::size_t player, bool only_owned) {
  const Profile driver = profile(player);
  // Players have different cars until they choose their own.
  constexpr std::size_t default_cars = 6;
  const std::string& default_car = content_index.cars[player % default_cars].id;
  const content::Car& car = content_index.car(driver.car.empty() ? default_car : driver.car);
  if (!only_owned) return {driver.name, car.id, driver.automatic};
  if (!owns_car(driver, cheats, car, given_cars))
    return {driver.name, default_car, driver.automatic};
  const auto listing = std::ranges::find(content_index.cars, car.id, &content::Listing::id);
  const bool is_file =
      listing != content_index.cars.end() && listing->origin == content::Listing::Origin::player;
  return {driver.name, car.id, driver.automatic, is_file ? car.class_name : ""};
}

content::Aids Session::aids(const std::string& driver, bool has_wheel) const {
  if (selection.aids) return *selection.aids;
  return save_data.profiles->of(driver).aids.value_or(has_wheel ? content::Aids()
                                                                : content::all_aids);
}

void Session::set_handling(content::Handling handling) {
  selection.handling.reset();
  change_profile(0, [handling](Profile& driver) { driver.handling = handling; });
}

void Session::set_terminal_damage(bool on) {
  selection.terminal_damage.reset();
  change_profile(0, [on](Profile& driver) { driver.terminal_damage = on; });
}

void Session::set_aids(std::size_t player, std::optional<content::Aids> aids) {
  selection.aids.reset();
  change_profile(player, [aids](Profile& driver) { driver.aids = aids; });
}

bool Session::offers_disc_stages(const ModeInfo& mode) const {
  return mode.has(ModeOption::disc_stages) &&
         !std::ranges::all_of(content_index.stages, &std::string::empty,
                              &content::Listing::replaces);
}

void Session::start_mode(const ModeInfo& mode) {
  selection.fit_to(mode, content_index);
  Party party{.split = selection.split,
              .cheats = cheats,
              .handling = handling(),
              .terminal_damage = terminal_damage() || !mode.has(ModeOption::damage)};
  if (mode.has(ModeOption::weather)) party.hour = selection.hour;
  if (mode.has(ModeOption::car_setup)) party.setup = selection.setup;
  for (int player = 0; player < selection.players; ++player)
    party.crews.push_back(crew(player, mode.has(ModeOption::unlocked_cars_only)));
  for (Crew& crew : party.crews)
    crew.modified_car = modified_car_hash(party.handling, content_index.car(crew.car));
  if (mode.has(ModeOption::saved)) save_data.seasons.open_new();
  const bool from_disc = selection.from_disc && offers_disc_stages(mode);
  start_mode(mode.make({mode, selection, content_index, party, random.next(), from_disc}));
  mode_info_ = &mode;
}

void Session::start_mode(std::unique_ptr<GameMode> mode, std::shared_ptr<const Replay> ghost) {
  game_mode_ = std::move(mode);
  road_ = std::move(ghost);
  ghosts_.assign(road_ ? 1 : 0, road_);
  mode_info_ = nullptr;
  has_results_ = false;
}

void Session::start_mode_on(std::shared_ptr<const Replay> road, std::unique_ptr<GameMode> mode) {
  start_mode(std::move(mode));
  road_ = std::move(road);
}

void Session::start_ghost_race(const std::shared_ptr<const Replay>& replay) {
  const Party party{.crews{crew(0, false)}, .cheats = cheats, .handling = replay->setup.handling()};
  RaceConfig config = TimeTrial(party, replay->stage_id, replay->setup.laps).next_race();
  config.hour = replay->setup.conditions.start_hour;
  config.start_weather = replay->setup.conditions.start_weather;
  config.finish_weather = replay->setup.conditions.finish_weather;
  start_mode(std::make_unique<TimeTrial>(std::vector{config}), replay);
}

void Session::resume_championship(const Season& season) {
  SavedSeasons& seasons = save_data.seasons;
  seasons.refresh();
  const std::vector<const Season*> open = seasons->open_to(profile().name);
  const auto saved = std::ranges::find_if(open, [&](const Season* each) {
    return each->owner_removed == season.owner_removed &&
           (!season.owner_removed || each->seed == season.seed);
  });
  if (saved == open.end()) throw Error("that championship has ended in another copy of the game");
  auto championship = std::make_unique<Championship>(content_index.provider, **saved);
  seasons.open(**saved);
  start_mode(std::move(championship));
}

void Session::reuse_rival_times(RaceSession& race_session) const {
  const auto terms_of = [](const sim::RaceSetup& race) {
    return std::tuple(race.conditions.start_weather, race.conditions.finish_weather, race.laps,
                      race.damage, race.terminal_damage);
  };
  const RivalTimes& last = last_rival_times_;
  if (last.stage.lock() == race_session.stage && last.field == race_session.config.field &&
      terms_of(last.race) == terms_of(race_session.race.setup()))
    race_session.field.adopt(last.timings);
}

std::shared_ptr<MedalRuns> Session::medal_runs_for(const RaceSession& race_session) {
  const sim::RaceSetup& race = race_session.race.setup();
  if (!last_medal_runs_ || !last_medal_runs_->suits(*race_session.stage, race))
    last_medal_runs_ = std::make_shared<MedalRuns>(race_session.stage, race);
  return last_medal_runs_;
}

RaceSummary Session::finish_race(RaceSession& race_session) {
  has_results_ = true;
  RaceSummary summary = commit_results(*game_mode_, race_session, save_data);
  last_rival_times_ = {race_session.stage, race_session.config.field, race_session.race.setup(),
                       race_session.field.timings()};
  if (on_finished_run && summary.replay && counts_for_records(summary.config))
    on_finished_run({*summary.replay, summary.config.starters.front().driver,
                     race_session.interruptions, summary.config.attempt});
  return summary;
}

bool Session::was_superseded() const {
  return game_mode_->season() != nullptr && save_data.seasons.was_superseded();
}

bool Session::has_unsaved_progress() const {
  if (game_mode_->status() != GameMode::Status::running) return false;
  const Season* season = game_mode_->season();
  if (season == nullptr) return has_results_;
  return !save_data.seasons.is_saved() && (has_results_ || season->has_begun());
}

}  // namespace hairpin::game
