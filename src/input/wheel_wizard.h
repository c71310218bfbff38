#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "input/binding_capture.h"

namespace hairpin::input {

/// Finds and calibrates a wheel, its pedals and its shifters, one control at a time. They may be on
/// any devices. It ignores keys, gamepads and hat switches, which work the menu meanwhile.
class WheelWizard {
 public:
  enum class Step : std::uint8_t { turn_left, turn_right, quarter_turn, control, done };
  /// The range that is assumed if the quarter turn is skipped.
  static constexpr int usual_range_deg = 900;

  /// Call this once per frame. Returns true if the input was the wizard's, and not the menu's.
  bool watch(const DeviceState& devices, float elapsed_s);
  /// Accepts the wheel's position as a quarter turn to the right, if it can be one.
  void measure();
  /// Skips this step, and those that are of no use without it.
  void skip();
  /// Returns to the last step that was shown, and forgets what was found there.
  void go_back();
  /// Binds all that was found.
  void apply(PlayerBindings& players, std::size_t player) const;

  [[nodiscard]] Step step() const;
  /// Returns the action that a `control` step is for.
  [[nodiscard]] Action action() const;
  [[nodiscard]] bool can_go_back() const { return !history_.empty(); }
  /// Returns how far the control of this step has moved, from 0 to 1.
  [[nodiscard]] float travel() const;
  /// Returns the wheel's range if it is at a quarter turn now, or nothing if it cannot be.
  [[nodiscard]] std::optional<int> measured_range_deg() const;
  /// Returns the action that already has the control that was last offered, if any.
  [[nodiscard]] std::optional<Action> clash() const { return clash_; }
  [[nodiscard]] const Bindings& found() const { return progress_.found; }

 private:
  struct Progress {
    std::size_t position = 0;  ///< The index of the step.
    Bindings found;
  };
  struct Extent {
    float low = 0, high = 0;
  };

  void move_on(std::size_t steps);
  void restart_step();
  void find_wheel(const DeviceState& devices);
  void watch_control(const DeviceState& devices, float elapsed_s);
  void settle(const DeviceState& devices, float elapsed_s);

  Progress progress_;
  std::vector<Progress> history_;
  float wheel_position_ = 0;  ///< From -1 (left) to 1.
  /// How far each axis has been in this step. They are keyed by device and axis.
  std::map<std::pair<std::string, std::size_t>, Extent> extents_;
  BindingCapture capture_{Action::throttle};
  std::optional<InputSource> captured_;  ///< It is kept once it has been still for a moment.
  float still_at_ = 0, still_s_ = 0;
  std::optional<Action> clash_;
};

}  // namespace hairpin::input
