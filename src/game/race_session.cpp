#include "game/race_session.h"

#include "ai/driver.h"
#include "core/error.h"
#include "game/modes/rivals.h"
#include "game/modified_car.h"
#include "sim/race/start_and_finish.h"
#include "sim/step.h"

namespace hairpin::game {
namespace {

std::vector<content::Car> cars_of(const content::ContentProvider& provider,
                                  const RaceConfig& config) {
  std::vector<content::Car> cars(config.starters.size());
  std::ranges::transform(config.starters, cars.begin(), [&](const Starter& starter) {
    return load_entered_car(provider, starter, config.handling);
  });
  return cars;
}

sim::RaceSetup set_up(const content::Stage& stage, const RaceConfig& config,
                      std::span<const content::Car> cars) {
  sim::RaceSetup race = config.race;
  // A duel's laps are only a limit, so it takes as many as the circuit allows.
  while (config.duel.kind != Duel::Kind::laps && race.laps > 1 &&
         !sim::why_route_is_unsuitable(stage.route, 1, race.laps).empty())
    --race.laps;
  if (const std::string why =
          sim::why_route_is_unsuitable(stage.route, race.contact ? cars.size() : 1, race.laps);
      !why.empty())
    throw UsageError("{} {}", stage.id, why);
  race.conditions = conditions_of(config, stage);
  for (std::size_t car = 0; car < cars.size(); ++car) {
    const Starter& starter = config.starters[car];
    sim::Entry& entry = race.entries.emplace_back(sim::Entry{
        race.cheats.applied_to(cars[car].spec_for(config.handling)), starter.setup, starter.damage,
        content::public_id(cars[car].id), starter.driver, cars[car].pack});
    if (!starter.picks_tyre)
      entry.setup.tyre = suited_tyre(stage.tyre, race.conditions.start_weather);
    if (!starter.picks_tyre && stage.setup && config.handling == content::Handling::classic)
      stage.setup->apply_to(entry.setup);
    if (config.run && car < config.run->players.size()) {
      entry.setup.damped_steering = config.run->players[car].damped_steering;
      entry.setup.aids = config.run->players[car].aids;
    }
  }
  return race;
}

/// On a super special, a rival of the field drives as they would alone.
std::unique_ptr<ai::Driver> make_computer_driver(const content::Stage& stage,
                                                 const RaceConfig& config,
                                                 const sim::RaceSetup& race, int car) {
  const auto rival = rival_named(config.starters[car].driver, config.field.roster);
  if (!race.pursuit || config.field.rivals.empty() || !rival)
    return ai::make_opponent(stage, race, car, config.level);
  return ai::make_rival_driver(race, car, std::make_shared<const ai::RacingLine>(stage),
                               rival_profiles(stage, race.conditions, config.field)[*rival]);
}

}  // namespace

content::Car load_entered_car(const content::ContentProvider& provider, const Starter& starter,
                              content::Handling handling) {
  content::Car car = provider.load_car(starter.car);
  if (!starter.car_class.empty() && starter.modified_car != modified_car_hash(handling, car))
    throw Error(
        "{} entered the championship with another mass, power, drive or gears; give its file those "
        "again",
        starter.car);
  if (!starter.car_class.empty() && car.class_name != starter.car_class)
    throw Error("{} entered the championship with class = \"{}\"; give its file that class again",
                starter.car, starter.car_class);
  return car;
}

content::Conditions conditions_of(const RaceConfig& config, const content::Stage& stage) {
  const content::Weather own = stage.conditions.start_weather;
  return {config.hour.value_or(stage.conditions.start_hour),
          config.hour.value_or(stage.conditions.finish_hour),
          config.own_weather ? own : config.start_weather,
          config.own_weather ? own : config.finish_weather};
}

RaceSession::RaceSession(const content::ContentProvider& provider,
                         std::shared_ptr<const content::Stage> loaded, RaceConfig asked,
                         Race::DriverFactory people)
    : stage(std::move(loaded)),
      config(std::move(asked)),
      cars(cars_of(provider, config)),
      race(*stage, set_up(*stage, config, cars),
           [this, people = std::move(people)](const content::Stage& on, const sim::RaceSetup& setup,
                                              int car) {
             return config.starters[car].is_human ? people(on, setup, car)
                                                  : make_computer_driver(on, config, setup, car);
           }),
      field(provider, *stage, config.field, race.setup()) {}

bool RaceSession::start() {
  race.start();
  config.rewound = false;
  if (!config.run) return true;
  const std::vector<SavedRun::Player>& people = config.run->players;
  race.fast_forward(people.front().controls.size(),
                    [&](std::size_t step, std::span<sim::Controls> controls) {
                      for (std::size_t car = 0; car < people.size(); ++car)
                        controls[car] = people[car].controls[step];
                    });
  return sim::state_hash(race.state()) == config.run->state_hash;
}

SavedRun RaceSession::saved_run() const {
  const Replay& replay = race.replay();
  SavedRun run{.state_hash = replay.final_hash};
  for (int car = 0; car < config.human_count(); ++car)
    run.players.push_back({replay.runs[car].controls,
                           race.setup().entries[car].setup.damped_steering,
                           race.setup().entries[car].setup.aids, race.state().cars[car].damage});
  return run;
}

DuelScore RaceSession::duel_score() const {
  return score_of(config.duel, race.view(), stage->route.splits_m.size());
}

bool RaceSession::is_over() const {
  if (duel_score().winner) return true;
  for (int car = 0; car < config.human_count(); ++car) {
    if (race.phase(car) != Phase::results) return false;
  }
  return true;
}

Outcome RaceSession::conclude() {
  const int longest_wait_steps = 600 * race.setup().time_step().per_second();
  const std::optional<int> winner = duel_score().winner;
  race.rewinding = false;
  const auto computers = std::span(race.view().cars).subspan(config.human_count());
  for (int waited = 0;
       waited < longest_wait_steps && std::ranges::any_of(computers, &view::CarView::is_running);
       ++waited)
    race.step();

  Outcome outcome;
  for (std::size_t car = 0; car < config.starters.size(); ++car) {
    Timing timing = final_timing(race.setup(), race.state(), car);
    timing.is_human = config.starters[car].is_human;
    timing.country = config.starters[car].country;
    outcome.push_back({timing, 1, race.state().cars[car].damage});
  }
  for (Result& result : outcome) {
    const auto is_ahead = [&](const Result& other) { return other.timing.beats(result.timing); };
    result.place += static_cast<int>(std::ranges::count_if(outcome, is_ahead));
    if (winner) result.place = &result == &outcome[*winner] ? 1 : 2;
  }
  return outcome;
}

}  // namespace hairpin::game
