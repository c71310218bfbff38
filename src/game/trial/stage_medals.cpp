#include "game/trial/stage_medals.h"

#include "game/car_class.h"
#include "game/commit_results.h"
#include "game/trial/medal_runs.h"

namespace hairpin::game {

bool has_medals(const RaceSession& race_session) {
  const RaceConfig& config = race_session.config;
  const sim::RaceSetup& race = race_session.race.setup();
  return config.restarts && counts_for_records(config) && !race.pursuit &&
         !race.is_wheel_to_wheel() && !content::is_test_pad(race_session.stage->id);
}

StageMedal medal_category_of(const RaceSession& race_session, std::size_t car) {
  const sim::RaceSetup& race = race_session.race.setup();
  return {.stage = race_session.stage->id,
          .drive_hash = race_session.stage->drive_hash(),
          .laps = race.laps,
          .handling = race.handling(),
          .car_class = record_class_of(race_session.cars[car]),
          .modified_car = modified_car_hash(race.handling(), race_session.cars[car]),
          .wetness_percent = wetness_percent_of(race.conditions),
          .driver = race_session.config.starters[car].driver};
}

std::optional<MedalResult> commit_medal(const RaceSession& race_session, std::size_t car,
                                        SaveData& save_data) {
  const sim::Progress& progress = race_session.race.state().cars[car].progress;
  if (!race_session.medal_runs || !progress.finished) return std::nullopt;
  StageMedal medal = medal_category_of(race_session, car);
  if (car > 0 && !medal.shares_category(medal_category_of(race_session, 0))) return std::nullopt;
  race_session.medal_runs->finish();
  const std::optional<MedalTimes> times_cs = race_session.medal_runs->times_cs();
  if (!times_cs) return std::nullopt;
  MedalResult result{*times_cs, medal_for(*times_cs, progress.splits_cs.back())};
  medal.times_cs = result.times_cs;
  medal.won = result.won;
  save_data.records.change([&](Records& records) {
    result.held_before = records.medal_standing(medal).won;
    records.keep_medal(medal);
  });
  return result;
}

}  // namespace hairpin::game
