#pragma once

#include "game/modes/contest.h"

namespace hairpin {

/// Heats that are driven one after the other, against nothing but each other and the record.
class TimeTrial : public Contest {
 public:
  explicit TimeTrial(std::vector<Heat> heats) : heats_(std::move(heats)) {}
  /// Each crew in turn, with a ghost and no wear.
  TimeTrial(const Party& party, const std::string& stage, int laps);

  [[nodiscard]] Status status() const override {
    return next_ < heats_.size() ? Status::running : Status::over;
  }
  [[nodiscard]] Heat heat() const override { return heats_[next_]; }
  [[nodiscard]] std::vector<Timing> opposition(const Stage& /*stage*/) const override {
    return timings_;
  }
  Report record(const Stage& stage, const Outcome& outcome) override;
  void restart() override;

 private:
  std::vector<Heat> heats_;
  std::size_t next_ = 0;
  std::vector<Timing> timings_;
};

}  // namespace hairpin
