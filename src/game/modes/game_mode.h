#pragma once

#include "content/stage/stage.h"
#include "game/modes/itinerary.h"
#include "game/modes/race_config.h"
#include "game/modes/service.h"

namespace hairpin::game {

struct ModeSetup;
struct Season;

/// What a mode makes of one race: its tables of results, and any final placings.
struct Report {
  std::vector<Board> boards;  ///< In the order to show them.
  std::vector<Award> awards;
};

/// A crew's turn in the service area.
struct ServiceVisit {
  Crew crew;
  Service service;
  std::span<const Leg> legs;  ///< Until the next visit.
  int number = 1, count = 1;  ///< Of the first of them, in its rally.
};

/// The rules of one mode: which race comes next, and what its results mean. It loads and draws
/// nothing, so a `Session` and a `Server` can both run it. mode_info.cpp lists the modes.
class GameMode {
 public:
  enum class Status : std::uint8_t {
    running,
    out,  ///< The people may not go on.
    over,
  };
  GameMode() = default;
  GameMode(const GameMode&) = delete;
  virtual ~GameMode() = default;

  [[nodiscard]] virtual Status status() const = 0;
  /// Call it only while the mode is running.
  [[nodiscard]] virtual RaceConfig next_race() const = 0;
  /// The times that the next race is measured against.
  [[nodiscard]] virtual std::vector<Timing> opposition(const content::Stage& /*stage*/) const {
    return {};
  }
  /// Takes the outcome of `next_race`, with one result for each starter, and moves on.
  virtual Report record(const content::Stage& stage, const Outcome& outcome) = 0;
  /// Goes back to its first race, or a championship to that of its rally.
  virtual void restart() = 0;

  /// Returns the number of races whose times add up to the overall result.
  [[nodiscard]] virtual int races_in_total() const { return 1; }

  /// Returns the service visits that must end before the next race, in the order of the crews.
  [[nodiscard]] virtual std::span<ServiceVisit> visits() { return {}; }
  /// Returns the first of them, or null if there is none.
  [[nodiscard]] ServiceVisit* visit() { return visits().empty() ? nullptr : visits().data(); }
  /// Ends the first of them.
  virtual void end_visit() {}
  /// What to save, if it is a mode that is saved. It includes the work of an open visit.
  [[nodiscard]] virtual const Season* season() const { return nullptr; }
  /// A mode that is saved keeps the present race's run, and its next race goes on from there.
  virtual void keep_run(SavedRun /*run*/) {}
  /// The race starts again, with the damage that the run had.
  virtual void drop_run() {}
};

}  // namespace hairpin::game
