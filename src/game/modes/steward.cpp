#include "game/modes/steward.h"

namespace hairpin {
namespace {

void honour(const Award& award, Archive& archive, std::vector<Prize>& won) {
  archive.records.change([&](Records& records) { records.offer(award, archive.today()); });
  if (!award.in_championship) return;
  archive.profiles.change([&](Profiles& profiles) {
    Profile& profile = profiles.enrol(award.standing.driver);
    const Profile before = profile;
    profile.offer({award.event, award.difficulty, award.standing.place});
    std::ranges::copy_if(all_prizes(), std::back_inserter(won), [&](const Prize& prize) {
      return prize.is_won_by(profile) && !prize.is_won_by(before);
    });
  });
}

}  // namespace

bool counts_for_records(const Heat& heat) {
  return heat.sets_records && !heat.race.cheats.any() && !heat.race.catch_up;
}

bool save(const Contest& contest, Archive& archive) {
  const Season* season = contest.season();
  return season == nullptr || archive.seasons.save(*season);
}

Conclusion settle(Contest& contest, Meeting& meeting, Archive& archive) {
  Conclusion conclusion{meeting.heat, meeting.stage->name, meeting.stage->route.splits_m.size(),
                        meeting.conclude()};
  conclusion.report = contest.record(*meeting.stage, conclusion.outcome);
  const auto lock = archive.lock();
  const bool superseded = contest.season() != nullptr && archive.seasons.is_superseded();
  if (meeting.race.records) {
    conclusion.replay = std::make_shared<const Replay>(meeting.race.replay());
    const bool counts = counts_for_records(meeting.heat);
    archive.add_recent(*conclusion.replay);
    for (int car = 0; car < meeting.heat.people(); ++car)
      conclusion.feats.push_back(archive.credit(*conclusion.replay, car, counts));
    for (const Award& award : conclusion.report.awards) {
      if (counts && !superseded) honour(award, archive, conclusion.prizes);
    }
  }
  // Last, so that a crash cannot move the championship past a medal that was never stored.
  conclusion.saved = save(contest, archive);
  return conclusion;
}

}  // namespace hairpin
