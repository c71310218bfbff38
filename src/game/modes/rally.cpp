#include "game/modes/rally.h"

#include "game/modes/menu_selection.h"
#include "game/modes/retirement_rule.h"
#include "game/modes/rivals.h"
#include "game/rules.h"

namespace hairpin::game {

Rally::Rally(const content::ContentProvider& provider, Party party, std::string event,
             std::vector<Leg> legs, ai::Difficulty difficulty, std::uint64_t seed,
             content::Roster roster)
    : provider_(provider),
      party_(std::move(party)),
      event_(std::move(event)),
      legs_(std::move(legs)),
      difficulty_(difficulty),
      seed_(seed),
      roster_(std::move(roster)) {
  if (rival_count() > 0) rival_car_ = rival_car_against(provider_, party_.crews, party_.handling);
  resume({});
}

void Rally::resume(RallyProgress progress) {
  progress_ = std::move(progress);
  if (!progress_.is_in_mid_stage()) progress_.rules = rules_of(party_.handling);
  progress_.totals_cs.resize(field);
  progress_.retired_on.resize(field);
  while (progress_.cars.size() < party_.crews.size()) {
    const Starter starter = party_.crews[progress_.cars.size()].starter();
    content::CarSetup setup = starter.setup;
    if (!starter.picks_tyre) {
      const content::StagePreview first = provider_.outline(legs_.front().stage);
      setup.tyre = suited_tyre(first.tyre, legs_.front().forecast);
      if (first.setup && party_.handling == content::Handling::classic)
        first.setup->apply_to(setup);
    }
    progress_.cars.push_back({setup});
  }
  // A driver may have been renamed since their turn.
  for (std::size_t crew = 0; crew < progress_.driven.size(); ++crew) {
    progress_.driven[crew].driver = party_.crews[crew].driver;
    progress_.driven[crew].car = party_.crews[crew].car;
  }
  open_visits();
  if (const auto order = std::exchange(progress_.service, {}); order && !visits_.empty())
    visits_.front().service.repeat(*order);
}

RallyProgress Rally::progress() const {
  RallyProgress now = progress_;
  if (!visits_.empty()) now.service = visits_.front().service.order();
  return now;
}

void Rally::keep_run(SavedRun&& run) {
  progress_.run = std::make_shared<const SavedRun>(std::move(run));
}

void Rally::drop_run() {
  const std::shared_ptr<const SavedRun> run = std::exchange(progress_.run, {});
  for (std::size_t person = 0; run && person < run->players.size(); ++person)
    progress_.cars[progress_.driven.size() + person].damage = run->players[person].damage;
}

bool Rally::drop_outdated_stage() {
  const int rules = rules_of(party_.handling);
  if (std::exchange(progress_.rules, rules) == rules) return false;
  const bool had_begun = progress_.is_in_mid_stage();
  drop_run();
  progress_.driven.clear();
  progress_.raced.clear();
  return had_begun;
}

void Rally::open_visits() {
  visits_.clear();
  if (progress_.leg >= legs_.size() || !legs_[progress_.leg].service) return;
  const auto first = legs_.begin() + static_cast<std::ptrdiff_t>(progress_.leg);
  const std::span<const Leg> legs(first,
                                  std::ranges::find_if(first + 1, legs_.end(), &Leg::service));
  for (std::size_t crew = progress_.visits_done; crew < progress_.cars.size(); ++crew) {
    const Service service(provider_.load_car(party_.crews[crew].car).spec_for(party_.handling),
                          progress_.cars[crew].setup, progress_.cars[crew].damage);
    visits_.push_back({party_.crews[crew], service, legs, static_cast<int>(progress_.leg) + 1,
                       static_cast<int>(legs_.size())});
  }
}

void Rally::end_visit() {
  const Service& service = visits_.front().service;
  progress_.cars[progress_.visits_done++] = {service.setup(), service.damage()};
  visits_.erase(visits_.begin());
}

std::size_t Rally::nearest_rival() const {
  const auto totals_cs = std::span(progress_.totals_cs).subspan(party_.crews.size());
  const int own_cs = progress_.totals_cs[progress_.driven.size()];
  return std::ranges::min_element(totals_cs, {},
                                  [&](int total_cs) { return std::abs(total_cs - own_cs); }) -
         totals_cs.begin();
}

RaceConfig Rally::next_race() const {
  const Leg& leg = legs_[progress_.leg];
  RaceConfig config = party_.race_config(leg.stage, progress_.driven.size());
  config.start_weather = leg.start_weather;
  config.finish_weather = party_.split ? leg.start_weather : leg.finish_weather;
  config.level = difficulty_;
  config.field = field_of(rival_count(), difficulty_, seed_);
  config.field.car = rival_car_;
  config.field.handling = party_.handling;
  config.field.roster = roster_;
  config.race.seed = mix_seed(seed_, progress_.leg);
  config.restarts = legs_.size() == 1;
  config.run = progress_.run;
  for (std::size_t car = 0; car < config.starters.size(); ++car) {
    Starter& starter = config.starters[car];
    if (!party_.setup) starter.setup = progress_.cars[progress_.driven.size() + car].setup;
    starter.damage = progress_.cars[progress_.driven.size() + car].damage;
    starter.picks_tyre = true;
  }
  // A super special has two lanes, so three or four players drive it as any other stage.
  if (leg.super_special && !party_.online && config.starters.size() <= 2) {
    config.race.contact = config.race.pursuit = true;
    if (!party_.split)
      config.starters.push_back(rival_starter(nearest_rival(), roster_, rival_car_));
  }
  return config;
}

std::size_t Rally::rival_count() const { return party_.online ? 0 : field - party_.crews.size(); }

std::vector<Standing> Rally::entrants() const {
  std::vector<Standing> rows;
  rows.reserve(field);
  for (const Crew& crew : party_.crews)
    rows.push_back({.driver = crew.driver, .is_human = true, .car = crew.car});
  for (std::size_t index = 0; index < rival_count(); ++index) {
    const Starter rival = rival_starter(index, roster_, rival_car_);
    rows.push_back({.driver = rival.driver, .car = rival.car, .country = rival.country});
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row].time_cs = progress_.totals_cs[row];
    rows[row].retired_on = progress_.retired_on[row];
  }
  return rows;
}

std::vector<Timing> Rally::stage_timings(std::span<const Timing> simulated) const {
  std::vector<Timing> timings = progress_.driven;
  for (const Timing& alone : simulated) {
    Timing& timing = timings.emplace_back(alone);
    // A rival who has raced a player on a super special keeps the time of that race.
    const auto raced = std::ranges::find(progress_.raced, alone.driver, &Timing::driver);
    if (raced != progress_.raced.end())
      timing = {alone.driver, false, raced->splits_cs, alone.car, alone.country, raced->retired};
  }
  return timings;
}

void Rally::close_stage(std::span<const Standing> rows) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    progress_.totals_cs[row] += rows[row].time_cs;
    if (rows[row].retired) progress_.retired_on[row] = static_cast<int>(progress_.leg) + 1;
  }
  progress_ = {progress_.leg + 1, progress_.totals_cs, progress_.retired_on, progress_.cars};
  progress_.rules = rules_of(party_.handling);
  open_visits();
}

Report Rally::apply_outcome(const content::Stage& stage, const Outcome& outcome,
                            std::span<const Timing> rivals) {
  progress_.run.reset();
  for (const Result& result : outcome) {
    if (result.timing.is_human)
      progress_.cars[progress_.driven.size()].damage =
          result.timing.finished() ? result.damage : made_drivable(result.damage);
    (result.timing.is_human ? progress_.driven : progress_.raced).push_back(result.timing);
  }
  const std::vector<Standing> rows =
      with_retirements_timed(stage_timings(rivals), stage.route.length_m.round());
  Report report{.boards{by_time(Leaderboard::Kind::stage, rows)}, .rejoins = !event_.empty()};
  if (progress_.driven.size() < party_.crews.size()) return report;

  close_stage(rows);
  if (event_.empty()) return report;
  const Leaderboard& overall =
      report.boards.emplace_back(by_time(Leaderboard::Kind::rally, entrants()));
  if (status() != Status::over) return report;
  for (const Crew& crew : party_.crews) {
    report.awards.push_back({event_, difficulty_.level(), crew.car,
                             standing_of(overall.rows, crew.driver, true), false,
                             crew.modified_car});
  }
  return report;
}

std::unique_ptr<GameMode> make_single_rally(const ModeSetup& setup) {
  const content::ContentProvider& provider = setup.content_index.provider;
  const MenuSelection& selection = setup.selection;
  const std::vector<Leg> legs =
      plan_rally(provider, selection.country, selection.difficulty, setup.seed, setup.from_disc);
  return std::make_unique<Rally>(provider, setup.party, selection.country.id(), legs,
                                 selection.difficulty, setup.seed,
                                 setup.from_disc ? disc_roster(provider) : content::Roster());
}

std::unique_ptr<GameMode> make_single_stage(const ModeSetup& setup) {
  const MenuSelection& selection = setup.selection;
  const std::string place = setup.content_index.place_of(selection.stage);
  const content::Weather weather = setup.weather_on(selection.stage);
  const bool is_listed =
      std::ranges::count(setup.content_index.stages, selection.stage, &content::Listing::id) > 0;
  const Leg leg{selection.stage, weather, weather, weather, is_listed && is_super_special(place)};
  return std::make_unique<Rally>(setup.content_index.provider, setup.party, "", std::vector{leg},
                                 selection.difficulty, setup.seed,
                                 setup.content_index.provider.roster_for(selection.stage));
}

std::unique_ptr<GameMode> make_online_rally(const ModeSetup& setup) {
  const content::ContentProvider& provider = setup.content_index.provider;
  const LobbySettings& lobby = setup.selection.lobby_settings;
  return std::make_unique<Rally>(provider, setup.party,
                                 country_of(lobby.stage).value_or(content::Country()).id(),
                                 lobby.rally_legs(provider), ai::Level::expert, setup.seed);
}

}  // namespace hairpin::game
