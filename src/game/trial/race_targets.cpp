#include "game/trial/race_targets.h"

#include <algorithm>

#include "core/error.h"
#include "game/replay/replay_assets.h"
#include "game/trial/medal_runs.h"
#include "game/trial/stage_medals.h"

namespace hairpin::game {

RaceTargets::RaceTargets(Session& session, RaceSession& race_session, const LogSink& log,
                         const std::shared_ptr<const Replay>& friends_run)
    : race_session_(race_session) {
  const RaceConfig& config = race_session.config;
  const SaveData& save_data = session.save_data;
  const StageMedal category = medal_category_of(race_session, 0);
  const bool shows_ghosts = config.ghost && save_data.profiles->of(category.driver).races_ghost;
  for (const std::shared_ptr<const Replay>& replay : session.ghosts())
    add({.run = Ghost{replay}, .driver = replay->setup.entries.front().driver}, true);

  const Record like{.drive_hash = category.drive_hash,
                    .laps = category.laps,
                    .handling = category.handling,
                    .modified_car = category.modified_car,
                    .car_class = category.car_class,
                    .wet = category.wetness_percent > 0};
  const Record* own = save_data.records->best(like, category.driver);
  const Record* best = save_data.records->best(like);
  if (friends_run && shows_ghosts && entries_.empty() &&
      (own == nullptr || friends_run->runs.front().finish_cs() < own->time_cs()))
    add({.run = Ghost{friends_run}, .driver = friends_run->setup.entries.front().driver}, true);
  if (own != nullptr) add_record(save_data, *own, Target::Kind::own_best, shows_ghosts, log);
  if (best != own) add_record(save_data, *best, Target::Kind::record, false, log);
  if (best != nullptr) record_splits_cs_ = best->splits_cs;
  for (const Ghost& ghost : race_session.race.ghosts)
    ghost_cars_.push_back(car_of_run(*ghost.replay, ghost.car, session.content_index.provider));

  if (!has_medals(race_session)) return;
  race_session.medal_runs = session.medal_runs_for(race_session);
  medals_ = save_data.records->medal_standing(category);
  awaits_medals_ = true;
  const MedalGhost& choice = session.selection.medal_ghost;
  chased_ = choice.tier.value_or(next_medal(medals_->won).value_or(MedalTier::platinum));
  chases_medal_ = choice.tier || challenge() == nullptr;
  has_medal_ghost_ = chases_medal_ && shows_ghosts && choice.is_on;
  if (has_medal_ghost_) ghost_cars_.push_back(race_session.cars.front());
}

const Target* RaceTargets::challenge() const {
  const auto found = std::ranges::find_if(entries_, [this](const Entry& entry) {
    const Ghost& run = entry.target.run;
    return entry.target.kind == Target::Kind::replay && run.replay->runs[run.car].finish_cs() &&
           run.replay->setup.laps == race_session_.race.setup().laps;
  });
  return found == entries_.end() ? nullptr : &found->target;
}

void RaceTargets::add(const Target& target, bool is_ghost) {
  const Ghost& run = target.run;
  entries_.push_back(
      {target, RunTrace(race_session_.stage->route, *run.replay, run.car), is_ghost});
  if (is_ghost) race_session_.race.ghosts.push_back(run);
}

void RaceTargets::add_record(const SaveData& save_data, const Record& record, Target::Kind kind,
                             bool is_ghost, const LogSink& log) try {
  // The run is found by its times, because the driver may have been renamed since.
  const auto is_its_run = [&](const Run& run) {
    return std::ranges::equal(run.splits_cs, record.splits_cs);
  };
  const auto is_there = [&](const Entry& entry) {
    return is_its_run(entry.target.run.replay->runs[entry.target.run.car]);
  };
  if (std::ranges::any_of(entries_, is_there)) return;
  const std::shared_ptr<const Replay> replay = save_data.replay(record.replay);
  const auto run = std::ranges::find_if(replay->runs, is_its_run);
  const Ghost ghost{replay, (run - replay->runs.begin()) % replay->runs.size()};
  add({kind, ghost, record.driver}, is_ghost);
} catch (const Error& error) {
  if (is_ghost) log(error.what());
}

void RaceTargets::advance(bool may_block) {
  if (!awaits_medals_ || !medals_) return;
  MedalRuns& runs = *race_session_.medal_runs;
  // A car that stands on the start line can spare more of each frame.
  constexpr int hurry = 3;
  const view::RaceView& race = race_session_.race.view();
  const bool is_driving = race.time_cs >= 0 && race.cars.front().is_running();
  may_block ? runs.finish() : runs.advance(MedalRuns::steps_a_frame * (is_driving ? 1 : hurry));
  if (!runs.is_finished()) return;
  awaits_medals_ = false;
  medals_->times_cs = runs.times_cs();
  if (!medals_->times_cs) {
    medals_.reset();
  } else if (chases_medal_) {
    add({Target::Kind::medal, {runs.run(chased_)}, {}, chased_}, has_medal_ghost_);
  }
}

std::optional<int> RaceTargets::gap_cs(const Entry& entry) const {
  // A slow car's place says little about its time.
  constexpr float first_gap_m = 10;
  const view::RaceView& race = race_session_.race.view();
  const view::CarView& car = race.cars.front();
  if (car.at_m < first_gap_m || car.has_retired() ||
      (car.at_m > entry.trace.length_m() && !entry.trace.finished()))
    return std::nullopt;
  const bool ends_together =
      car.finished && entry.target.run.replay->setup.laps == race_session_.race.setup().laps;
  return car.clock_cs(race.time_cs) -
         entry.trace.clock_cs_at(ends_together ? entry.trace.length_m() : car.at_m);
}

std::vector<Target> RaceTargets::comparable() const {
  std::vector<Target> targets;
  for (const Entry& entry : entries_) {
    if (!entry.target.medal && entry.trace.finished() &&
        entry.target.run.replay->setup.laps == race_session_.race.setup().laps)
      targets.push_back(entry.target);
  }
  if (!medals_ || awaits_medals_) return targets;
  for (const MedalTier tier : all_of<MedalTier>())
    targets.push_back({Target::Kind::medal, {race_session_.medal_runs->run(tier)}, {}, tier});
  return targets;
}

}  // namespace hairpin::game
