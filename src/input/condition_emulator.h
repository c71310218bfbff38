#pragma once

#include <chrono>
#include <optional>

#include "input/device_state.h"

namespace hairpin::input {

/// Works out the spring and the damper in software, for a wheel whose driver has only a constant
/// force. Linux's own driver for Logitech wheels is one.
class ConditionEmulator {
 public:
  ConditionEmulator(bool lacks_spring, bool lacks_damper)
      : lacks_spring_(lacks_spring), lacks_damper_(lacks_damper) {}

  /// Adds the missing effects to the force. Call it once per frame, with the wheel's position from
  /// -1 to 1, if that is known, and the time on any steady clock.
  [[nodiscard]] Feedback fold(Feedback feedback, std::optional<float> position,
                              std::chrono::milliseconds now);

 private:
  bool lacks_spring_, lacks_damper_;
  std::optional<float> position_;
  std::chrono::milliseconds read_at_{};
  float speed_per_s_ = 0;
};

}  // namespace hairpin::input
