#pragma once

#include "game/modes/game_mode.h"

namespace hairpin {

/// Heats that are driven one after the other, against nothing but each other and the record.
class TimeTrial : public GameMode {
 public:
  explicit TimeTrial(std::vector<RaceConfig> configs) : configs_(std::move(configs)) {}
  /// Each crew in turn, with a ghost and no wear.
  TimeTrial(const Party& party, const std::string& stage, int laps);

  [[nodiscard]] Status status() const override {
    return next_ < configs_.size() ? Status::running : Status::over;
  }
  [[nodiscard]] RaceConfig next_race() const override { return configs_[next_]; }
  [[nodiscard]] std::vector<Timing> opposition(const Stage& /*stage*/) const override {
    return timings_;
  }
  Report record(const Stage& stage, const Outcome& outcome) override;
  void restart() override;

 private:
  std::vector<RaceConfig> configs_;
  std::size_t next_ = 0;
  std::vector<Timing> timings_;
};

}  // namespace hairpin
