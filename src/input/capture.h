#pragma once

#include <map>

#include "input/bindings.h"

namespace hairpin {

/// Waits for the control that a player wants for an action. An axis is calibrated on the way: it
/// is taken once it has gone as far as it goes, and come back to where it rests.
class Capture {
 public:
  explicit Capture(Action action) : steers_(action <= Action::right) {}

  /// Call once a frame, until it gives one.
  [[nodiscard]] std::optional<Source> watch(const DeviceState& devices);
  /// How far the axis that has moved most is from its rest, from 0 to 1.
  [[nodiscard]] float travel() const { return travel_; }

 private:
  [[nodiscard]] std::optional<Source> watch_axis(const Controller& controller, std::size_t axis,
                                                 float position);

  bool steers_;
  /// By device and axis, each with its furthest point so far as `full`.
  std::map<std::pair<std::string, std::size_t>, Source> axes_;
  float travel_ = 0;
};

}  // namespace hairpin
