#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/session.h"
#include "game/trial/run_trace.h"
#include "game/trial/target.h"

namespace hairpin::game {

/// The runs that the first player of a race is up against: the replays that they chose, their own
/// best, the record and a medal's run. Some of them drive as ghosts.
class RaceTargets {
 public:
  struct Entry {
    Target target;
    RunTrace trace;
    bool is_ghost = false;
  };

  /// Borrows the race, and gives it its ghosts and, if it has medals, their runs. `log` is told of
  /// a record's replay that cannot be read. `friends_run` may be null. It is raced if the player
  /// has chosen no replay, until they have beaten it.
  RaceTargets(Session& session, RaceSession& race_session, const LogSink& log,
              const std::shared_ptr<const Replay>& friends_run);

  /// Call once a frame. It works on the medals' runs, and adds one when they are ready. If it
  /// `may_block`, they are ready at once.
  void advance(bool may_block);
  [[nodiscard]] bool is_ready() const { return !awaits_medals_; }

  /// The ghosts among them are in the same order as the race's.
  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
  /// Returns the replay to beat, which takes the place of the next medal, or null.
  [[nodiscard]] const Target* challenge() const;
  /// Returns the car of each ghost, including a medal's that is still to come.
  [[nodiscard]] const std::vector<content::Car>& ghost_cars() const { return ghost_cars_; }
  /// Returns nothing if the race has no medals.
  [[nodiscard]] const std::optional<MedalStanding>& medals() const { return medals_; }
  /// Returns the split times of the record, if there is one.
  [[nodiscard]] std::span<const std::int32_t> record_splits_cs() const { return record_splits_cs_; }

  /// Returns how far the player is behind a target now. It is empty on the start line, and beyond
  /// the end of a target that did not finish.
  [[nodiscard]] std::optional<int> gap_cs(const Entry& entry) const;
  /// Returns every finished run that the player's can be compared with, and all four medals'.
  [[nodiscard]] std::vector<Target> comparable() const;

 private:
  void add(const Target& target, bool is_ghost);
  void add_record(const SaveData& save_data, const Record& record, Target::Kind kind, bool is_ghost,
                  const LogSink& log);

  RaceSession& race_session_;
  std::vector<Entry> entries_;
  std::vector<content::Car> ghost_cars_;
  std::vector<std::int32_t> record_splits_cs_;
  std::optional<MedalStanding> medals_;
  MedalTier chased_ = MedalTier::bronze;
  bool chases_medal_ = false, has_medal_ghost_ = false, awaits_medals_ = false;
};

}  // namespace hairpin::game
