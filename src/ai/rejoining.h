#pragma once

#include <optional>

#include "ai/path_follower.h"

namespace hairpin::ai {

/// Gets a car that has spun, or has stopped against something, going the right way again. It turns
/// round and reverses as a person does, and asks for a recovery only if that fails.
class Rejoining {
 public:
  /// Returns the command that replaces the path follower's, if the car is in trouble. Call it once
  /// for each decision. `car` is what the driver has seen, which may be older than `state`.
  [[nodiscard]] std::optional<DriveCommand> command(const RacingLine& line, const Observation& car,
                                                    const sim::State& state, int index);

  /// Returns whether the last call gave up, so that the driver should press the recovery control.
  [[nodiscard]] bool needs_recovery() const { return needs_recovery_; }

 private:
  void watch_progress(const sim::CarState& car, bool waiting);

  Fixed last_m_per_s_;
  Fixed last_progress_m_ = -Fixed::largest() / 2;
  int decisions_without_progress_ = 0;
  int decisions_stopped_ = 0;
  int decisions_to_reverse_ = 0;
  bool turning_round_ = false;
  bool needs_recovery_ = false;
};

}  // namespace hairpin::ai
