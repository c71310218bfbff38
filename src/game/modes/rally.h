#pragma once

#include <vector>

#include "game/modes/game_mode.h"
#include "game/save/seasons.h"

namespace hairpin::game {

/// Several stages, ranked by the sum of their times. A single stage is a rally too. Rivals fill the
/// field up to sixteen drivers, except online.
class Rally : public GameMode {
 public:
  static constexpr std::size_t field = 16;

  /// Borrows the provider. `event` is the rally's name in the records, and is empty for a single
  /// stage.
  Rally(const content::ContentProvider& provider, Party party, std::string event,
        std::vector<Leg> legs, ai::Difficulty difficulty, std::uint64_t seed,
        content::Roster roster = {});

  [[nodiscard]] Status status() const override {
    return progress_.leg < legs_.size() ? Status::running : Status::over;
  }
  [[nodiscard]] RaceConfig next_race() const override;
  [[nodiscard]] std::vector<Timing> earlier_turns() const override { return progress_.driven; }
  Report apply_outcome(const content::Stage& stage, const Outcome& outcome,
                       std::span<const Timing> rivals) override;
  void restart() override { resume({}); }
  [[nodiscard]] int races_in_total() const override { return static_cast<int>(legs_.size()); }
  [[nodiscard]] std::span<const Leg> itinerary() const override { return legs_; }
  [[nodiscard]] std::span<ServiceVisit> visits() override { return visits_; }
  void end_visit() override;
  void keep_run(SavedRun&& run) override;
  void drop_run() override;
  bool drop_outdated_stage() override;

  [[nodiscard]] RallyProgress progress() const;
  /// Continues from `progress`. An empty one starts the rally from its beginning.
  void resume(RallyProgress progress);
  /// Returns the crews and then the rivals, each with its total time so far.
  [[nodiscard]] std::vector<Standing> entrants() const;

 private:
  void open_visits();
  [[nodiscard]] std::size_t rival_count() const;
  [[nodiscard]] std::size_t nearest_rival() const;
  /// Returns the timings of the crews that have driven this stage, and then the rivals'.
  [[nodiscard]] std::vector<Timing> stage_timings(std::span<const Timing> simulated) const;
  void close_stage(std::span<const Standing> rows);

  const content::ContentProvider& provider_;
  Party party_;
  std::string event_;
  std::vector<Leg> legs_;
  ai::Difficulty difficulty_;
  std::uint64_t seed_;
  content::Roster roster_;
  std::string rival_car_;  ///< See `RivalField::car`.
  RallyProgress progress_;
  std::vector<ServiceVisit> visits_;  ///< The visits that must end before the current stage.
};

[[nodiscard]] std::unique_ptr<GameMode> make_single_rally(const ModeSetup& setup);
[[nodiscard]] std::unique_ptr<GameMode> make_single_stage(const ModeSetup& setup);
/// Throws a UsageError if the lobby's stage is in no country's rally.
[[nodiscard]] std::unique_ptr<GameMode> make_online_rally(const ModeSetup& setup);

}  // namespace hairpin::game
