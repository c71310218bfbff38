#pragma once

#include "input/bindings.h"
#include "sim/controls.h"

namespace hairpin {

/// Turns the devices into each player's controls. Whichever device is being used counts.
class PlayerInput {
 public:
  /// Call once a frame. One player who is `alone` has the second player's controls too.
  void read(const DeviceState& devices, const PlayerBindings& bindings, bool alone);

  /// From 0 to 1.
  [[nodiscard]] float level(std::size_t player, Action action) const;
  /// In this frame.
  [[nodiscard]] bool pressed(std::size_t player, Action action) const {
    return seats_[player].pressed[index_of(action)];
  }
  /// Of one source, whatever it is bound to.
  [[nodiscard]] float level(std::size_t player, const Source& source,
                            const DeviceState& devices) const;
  /// A controller that a player was using has been unplugged in this frame.
  [[nodiscard]] bool lost_device() const { return lost_device_; }
  /// The controller that the player last steered with; empty if that was the keyboard.
  [[nodiscard]] const std::string& steering_device(std::size_t player) const {
    return seats_[player].steering_device;
  }

  /// Call once a step, for a car in `gear`. A press that came and went between two steps still
  /// counts for one.
  [[nodiscard]] Controls take_controls(std::size_t player, int gear);
  /// Those presses were not meant for the cars.
  void forget_presses();

 private:
  using Actions = std::bitset<count_of<Action>>;
  struct Seat {
    std::string pad;  ///< Its id, which is kept while it is unplugged.
    Actions held;     ///< By keys and buttons.
    std::array<float, count_of<Action>> axes{};
    Actions pressed, unseen;  ///< In this frame, and since the last step.
    std::string steering_device;
    bool axis_steers = false, in_gate = false;
  };

  void seat_pads(const DeviceState& devices);
  [[nodiscard]] const Controller* controller_of(std::size_t player, const Source& source,
                                                const DeviceState& devices) const;
  void read_source(const DeviceState& devices, std::size_t player, const Source& source,
                   Action action, Seat& seat);

  std::array<Seat, 2> seats_;
  std::vector<std::string> used_;  ///< The controllers that have worked an action.
  bool lost_device_ = false;
};

}  // namespace hairpin
