#include "game/commit_results.h"

namespace hairpin::game {
namespace {

void commit_award(const Award& award, SaveData& save_data, std::vector<Prize>& won) {
  save_data.records.change(
      [&](Records& records) { records.keep_if_best(award, save_data.today()); });
  if (!award.in_championship) return;
  save_data.profiles.change([&](Profiles& profiles) {
    Profile& profile = profiles.find_or_add(award.standing.driver);
    const Profile before = profile;
    profile.keep_if_best({award.event, award.difficulty, award.standing.place});
    std::ranges::copy_if(all_prizes(), std::back_inserter(won), [&](const Prize& prize) {
      return prize.is_won_by(profile) && !prize.is_won_by(before);
    });
  });
}

}  // namespace

bool counts_for_records(const RaceConfig& config) {
  return config.sets_records && !config.race.cheats.any() && !config.race.catch_up;
}

bool save(const GameMode& game_mode, SaveData& save_data) {
  const Season* season = game_mode.season();
  return season == nullptr || save_data.seasons.save(*season);
}

RaceSummary commit_results(GameMode& game_mode, RaceSession& race_session, SaveData& save_data) {
  RaceSummary summary{race_session.config, race_session.stage->name,
                      race_session.stage->route.splits_m.size(), race_session.conclude()};
  summary.report = game_mode.apply_outcome(*race_session.stage, summary.outcome);
  const auto lock = save_data.lock();
  const bool superseded = game_mode.season() != nullptr && save_data.seasons.is_superseded();
  if (race_session.race.is_recording) {
    summary.replay = std::make_shared<const Replay>(race_session.race.replay());
    const bool counts = counts_for_records(race_session.config);
    save_data.add_recent(*summary.replay);
    for (int car = 0; car < race_session.config.human_count(); ++car)
      summary.record_results.push_back(
          save_data.save_record_and_stats(*summary.replay, car, counts));
    for (const Award& award : summary.report.awards) {
      if (counts && !superseded) commit_award(award, save_data, summary.prizes);
    }
  }
  // The mode is saved last, so that a crash cannot move the championship past a medal that was
  // never stored.
  summary.saved = save(game_mode, save_data);
  return summary;
}

void commit_abandoned_race(const RaceSession& race_session, SaveData& save_data) {
  const Replay& replay = race_session.race.replay();
  save_data.add_recent(replay);
  for (int car = 0; car < race_session.config.human_count(); ++car)
    save_data.save_record_and_stats(replay, car, counts_for_records(race_session.config));
}

}  // namespace hairpin::game
