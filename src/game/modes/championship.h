#pragma once

#include <memory>
#include "game/modes/rally.h"

namespace hairpin::game {

/// A series of rallies for points. The party goes on only if a player finishes a rally in the top
/// six.
class Championship : public GameMode {
 public:
  /// Borrows the provider. Throws an Error if the season's cars, countries or stages are missing.
  Championship(const content::ContentProvider& provider, Season season);

  [[nodiscard]] Status status() const override;
  [[nodiscard]] RaceConfig next_race() const override { return rally_->next_race(); }
  [[nodiscard]] std::vector<Timing> earlier_turns() const override {
    return rally_->earlier_turns();
  }
  Report apply_outcome(const content::Stage& stage, const Outcome& outcome,
                       std::span<const Timing> field) override;
  void restart() override;
  [[nodiscard]] std::span<const Leg> itinerary() const override { return rally_->itinerary(); }
  [[nodiscard]] std::span<ServiceVisit> visits() override { return rally_->visits(); }
  void end_visit() override { rally_->end_visit(); }
  [[nodiscard]] const Season* season() const override;
  void keep_run(SavedRun&& run) override { rally_->keep_run(std::move(run)); }
  void drop_run() override { rally_->drop_run(); }
  bool drop_outdated_stage() override { return rally_->drop_outdated_stage(); }

  /// Returns the standings. While the party is eliminated, they include the rally that eliminated
  /// it.
  [[nodiscard]] Leaderboard table() const;

 private:
  void open_rally(const RallyProgress& progress);
  void add_points(const std::vector<Standing>& result);

  const content::ContentProvider& provider_;
  mutable Season season_;  ///< Its `progress` is a copy of the rally's, which `season` updates.
  std::unique_ptr<Rally> rally_;
  /// The standings, if the party is eliminated. `season_` is then back at the rally's start.
  std::optional<Leaderboard> out_;
};

[[nodiscard]] std::unique_ptr<GameMode> make_championship(const ModeSetup& setup);

}  // namespace hairpin::game
