#include "game/commit_results.h"

#include "game/school/lesson_mode.h"
#include "game/trial/stage_medals.h"

namespace hairpin::game {
namespace {

void commit_award(const Award& award, const sim::RaceSetup& race, SaveData& save_data,
                  std::vector<Prize>& won) {
  save_data.records.change([&](Records& records) {
    records.keep_if_best({.award = award,
                          .handling = race.handling(),
                          .terminal_damage = race.terminal_damage,
                          .date = save_data.today()});
  });
  // A modified car could outrun any rival, so it wins no medal or prize.
  if (!award.in_championship || award.modified_car != 0) return;
  save_data.profiles.change([&](Profiles& profiles) {
    Profile& profile = profiles.find_or_add(award.standing.driver);
    const Profile before = profile;
    profile.keep_if_best({award.event, award.difficulty, award.standing.place});
    std::ranges::copy_if(all_prizes(), std::back_inserter(won), [&](const Prize& prize) {
      return prize.is_won_by(profile) && !prize.is_won_by(before);
    });
  });
}

std::optional<BestRival> best_rival_of(const RaceSession& race_session, const Report& report) {
  if (report.boards.empty() || report.boards.front().kind != Leaderboard::Kind::stage)
    return std::nullopt;
  const std::vector<Standing>& rows = report.boards.front().rows;
  const auto best = std::ranges::find(rows, false, &Standing::is_human);
  if (best == rows.end() || best->retired ||
      std::ranges::count(race_session.config.starters, best->driver, &Starter::driver) > 0)
    return std::nullopt;
  const std::vector<Timing> timings = race_session.field.timings();
  const std::span<const RivalEntry> entries = race_session.field.entries();
  for (std::size_t run = 0; run < entries.size(); ++run) {
    if (timings[run].driver == best->driver && timings[run].time_cs() == best->time_cs)
      return BestRival{race_session.stage, entries[run], best->place == 1};
  }
  return std::nullopt;
}

}  // namespace

bool counts_for_records(const RaceConfig& config) {
  return config.sets_records && !config.rewound && !config.race.cheats.any() &&
         !config.race.catch_up;
}

bool save(const GameMode& game_mode, SaveData& save_data) {
  const Season* season = game_mode.season();
  return season == nullptr || save_data.seasons.save(*season);
}

RaceSummary commit_results(GameMode& game_mode, RaceSession& race_session, SaveData& save_data) {
  RaceSummary summary{race_session.config, race_session.stage->name,
                      race_session.stage->route.splits_m.size(), race_session.conclude()};
  summary.stage = race_session.stage;
  race_session.field.finish();
  summary.report =
      game_mode.apply_outcome(*race_session.stage, summary.outcome, race_session.field.timings());
  summary.best_rival = best_rival_of(race_session, summary.report);
  const auto lock = save_data.lock();
  const bool superseded = game_mode.season() != nullptr && save_data.seasons.is_superseded();
  if (race_session.race.is_recording) {
    summary.replay = std::make_shared<const Replay>(race_session.race.replay());
    const bool counts = counts_for_records(race_session.config);
    save_data.add_recent(*summary.replay);
    if (auto* lesson = dynamic_cast<LessonMode*>(&game_mode))
      lesson->commit(*summary.replay, !race_session.config.rewound, save_data);
    for (int car = 0; car < race_session.config.human_count(); ++car)
      summary.record_results.push_back(
          save_data.save_record_and_stats(*summary.replay, car, counts));
    for (int car = 0; counts && car < race_session.config.human_count(); ++car)
      summary.medals.push_back(commit_medal(race_session, car, save_data));
    for (const Award& award : summary.report.awards) {
      if (counts && !superseded)
        commit_award(award, race_session.race.setup(), save_data, summary.prizes);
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
  const bool counts = counts_for_records(race_session.config);
  // On a split screen, some of the players may have finished.
  for (int car = 0; car < race_session.config.human_count(); ++car) {
    save_data.save_record_and_stats(replay, car, counts);
    if (counts) commit_medal(race_session, car, save_data);
  }
}

}  // namespace hairpin::game
