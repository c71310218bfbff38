#pragma once

#include <map>

#include "input/bindings.h"

namespace hairpin::input {

/// Waits for the input that a player wants to bind to an action. An axis is calibrated at the same
/// time: it is accepted once it has moved to its limit and returned to rest.
class BindingCapture {
 public:
  explicit BindingCapture(Action action) : steers_(action <= Action::right) {}

  /// Call this once per frame, until it returns a source.
  [[nodiscard]] std::optional<InputSource> watch(const DeviceState& devices);
  /// Returns the largest displacement of any axis from its rest position, from 0 to 1.
  [[nodiscard]] float travel() const { return travel_; }

 private:
  [[nodiscard]] std::optional<InputSource> watch_axis(const Controller& controller,
                                                      std::size_t axis, float position);

  bool steers_;
  /// They are keyed by device and axis. `full` holds each axis's furthest position so far.
  std::map<std::pair<std::string, std::size_t>, InputSource> axes_;
  float travel_ = 0;
};

}  // namespace hairpin::input
