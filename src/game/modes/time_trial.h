#pragma once

#include <memory>
#include "game/modes/game_mode.h"

namespace hairpin::game {

/// A fixed list of races, driven in turn and ranked by time. There are no points.
class TimeTrial : public GameMode {
 public:
  explicit TimeTrial(std::vector<RaceConfig> configs) : configs_(std::move(configs)) {}
  /// Makes a race for each crew in turn, with a ghost and no damage.
  TimeTrial(const Party& party, const std::string& stage, int laps,
            content::Weather weather = content::Weather::clear);

  [[nodiscard]] Status status() const override {
    return next_ < configs_.size() ? Status::running : Status::over;
  }
  [[nodiscard]] RaceConfig next_race() const override { return configs_[next_]; }
  [[nodiscard]] std::vector<Timing> earlier_turns() const override { return timings_; }
  Report apply_outcome(const content::Stage& stage, const Outcome& outcome,
                       std::span<const Timing> field) override;
  void restart() override;

 private:
  std::vector<RaceConfig> configs_;
  std::size_t next_ = 0;
  std::vector<Timing> timings_;
};

[[nodiscard]] std::unique_ptr<GameMode> make_time_trial(const ModeSetup& setup);
[[nodiscard]] std::unique_ptr<GameMode> make_lap_trial(const ModeSetup& setup);
/// A skill test is a time trial, because its stage's gates hold all of its rules.
[[nodiscard]] std::unique_ptr<GameMode> make_skill_test(const ModeSetup& setup);
/// Makes one race for the whole lobby, with the contact and damage that the mode's row gives it.
[[nodiscard]] std::unique_ptr<GameMode> make_online_race(const ModeSetup& setup);

}  // namespace hairpin::game
