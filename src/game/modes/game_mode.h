#pragma once

#include "content/stage/stage.h"
#include "game/modes/itinerary.h"
#include "game/modes/race_config.h"
#include "game/modes/service.h"

namespace hairpin::game {

struct ModeSetup;
struct Season;

/// What a mode derives from one race: its leaderboards and any final placings.
struct Report {
  std::vector<Leaderboard> boards;  ///< They are in display order.
  std::vector<Award> awards;
  bool rejoins = false;  ///< A crew that retired gets a penalty, and goes on in the rally.
};

/// A crew's turn in the service area.
struct ServiceVisit {
  Crew crew;
  Service service;
  std::span<const Leg> legs;  ///< The stages until the next visit.
  int number = 1, count = 1;  ///< The first leg's number, and the rally's length.
};

/// The rules of one mode: which race comes next, and what its results mean. It loads and draws
/// nothing, so a `Session` and a `Server` can both run it. mode_info.cpp lists the modes.
class GameMode {
 public:
  enum class Status : std::uint8_t {
    running,
    out,  ///< The players have been eliminated.
    over,
  };
  GameMode() = default;
  GameMode(const GameMode&) = delete;
  virtual ~GameMode() = default;

  [[nodiscard]] virtual Status status() const = 0;
  /// Call it only while the mode is running.
  [[nodiscard]] virtual RaceConfig next_race() const = 0;
  /// Returns the times of the players who have already had their turn at the next race.
  [[nodiscard]] virtual std::vector<Timing> earlier_turns() const { return {}; }
  /// Takes the outcome of `next_race`, and advances the mode. There is a result for each starter,
  /// and a timing for each run of the race's `field`.
  virtual Report apply_outcome(const content::Stage& stage, const Outcome& outcome,
                               std::span<const Timing> field) = 0;
  /// Goes back to the first race. A championship goes back to the start of its current rally.
  virtual void restart() = 0;

  /// Returns the number of races whose times add up to the overall result.
  [[nodiscard]] virtual int races_in_total() const { return 1; }

  /// Returns every stage of the current rally, if the mode has one.
  [[nodiscard]] virtual std::span<const Leg> itinerary() const { return {}; }
  /// Returns the service visits that must end before the next race, in the order of the crews.
  [[nodiscard]] virtual std::span<ServiceVisit> visits() { return {}; }
  /// Returns the first pending visit, or null if there is none.
  [[nodiscard]] ServiceVisit* visit() { return visits().empty() ? nullptr : visits().data(); }
  /// Ends the first pending visit.
  virtual void end_visit() {}
  /// Returns the state to save, including an open visit's work, or null if the mode is not saved.
  [[nodiscard]] virtual const Season* season() const { return nullptr; }
  /// A saved mode stores the unfinished run, and its next race resumes from there.
  virtual void keep_run(SavedRun&& /*run*/) {}
  /// Discards the stored run. The race starts again, but the car keeps that run's damage.
  virtual void drop_run() {}
  /// Starts the current stage again for every player if it was begun under other rules, whose times
  /// cannot be compared with today's. Returns true if it did.
  virtual bool drop_outdated_stage() { return false; }
};

}  // namespace hairpin::game
