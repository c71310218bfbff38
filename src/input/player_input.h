#pragma once

#include "content/handling.h"
#include "input/bindings.h"
#include "sim/controls.h"

namespace hairpin::input {

enum class DeviceKind : std::uint8_t { keyboard, pad, wheel, touch };

/// The devices that one player on a split screen drives with.
struct Seat {
  std::size_t bindings = 0;        ///< Whose bindings are read.
  bool has_keys = true;            ///< Their keys and their wheel work, and not only a gamepad.
  std::optional<std::string> pad;  ///< If it is empty, the player has their usual gamepad.

  friend bool operator==(const Seat&, const Seat&) = default;
};

/// Converts device state to each player's controls. All of a player's bound devices work at once.
class PlayerInput {
 public:
  /// How far a measured wheel turns from the car's left lock to its right.
  int lock_to_lock_deg = default_lock_to_lock_deg;

  /// How many share the screen. The third and fourth players' bindings work only if they are there.
  std::size_t players = 2;
  /// The devices that the players have joined with. They apply to a race of just that many.
  std::vector<Seat> joined;
  /// Returns a player's devices in a race of `count` players.
  [[nodiscard]] Seat seat_of(std::size_t player, std::size_t count) const {
    return count > 1 && joined.size() == count && player < count ? joined[player]
                                                                 : Seat{.bindings = player};
  }

  /// Call this once per frame. If there is a `single_player`, the second player's bindings work for
  /// them too.
  void read(const DeviceState& devices, const PlayerBindings& bindings, bool single_player);

  /// Returns an action's value, from 0 to 1.
  [[nodiscard]] float level(std::size_t player, Action action) const;
  /// Returns whether the action was pressed in this frame.
  [[nodiscard]] bool pressed(std::size_t player, Action action) const {
    return slots_[player].pressed[index_of(action)];
  }
  /// Returns one source's value, whatever action it is bound to.
  [[nodiscard]] float level(std::size_t player, const InputSource& source,
                            const DeviceState& devices) const;
  /// Returns whether a controller that a player was using was unplugged in this frame.
  [[nodiscard]] bool lost_device() const { return lost_device_; }
  /// Returns the controller that the player last steered with, or an empty id for the keyboard.
  [[nodiscard]] const std::string& steering_device(std::size_t player) const {
    return slots_[player].steering_device;
  }
  /// Returns the kind of device that the player last used, for hints.
  [[nodiscard]] DeviceKind device_in_use(std::size_t player) const {
    return slots_[player].device_in_use;
  }
  /// Returns how far the player's wheel is turned beyond the car's lock; right is positive.
  [[nodiscard]] float past_lock_deg(std::size_t player) const {
    return slots_[player].past_lock_deg;
  }
  /// Returns how far the player turns from lock to lock, if they last steered with a measured
  /// wheel.
  [[nodiscard]] std::optional<int> wheel_lock_to_lock_deg(std::size_t player) const;

  /// Call this once per step, with the car's `gear`. A press that began and ended between two steps
  /// still counts for one step.
  [[nodiscard]] sim::Controls take_controls(
      std::size_t player, int gear, content::Handling handling = content::Handling::classic);
  /// Discards the presses since the last step, when they were not meant for the cars.
  void discard_presses();

 private:
  using Actions = std::bitset<count_of<Action>>;
  struct PlayerSlot {
    std::string pad;  ///< The gamepad's id, which is kept while it is unplugged.
    Actions held;     ///< The actions that keys and buttons are holding.
    std::array<float, count_of<Action>> axes{};
    Actions pressed, pending;  ///< The presses in this frame, and those since the last step.
    std::string steering_device;
    DeviceKind device_in_use = DeviceKind::keyboard;
    int wheel_range_deg = 0;
    float past_lock_deg = 0;
    bool axis_steers = false;
    bool uses_shifter = false;  ///< An H-pattern shifter was used more recently than a paddle.
  };

  [[nodiscard]] std::size_t seats_read() const {
    return std::clamp<std::size_t>(players, 2, max_local_players);
  }
  void assign_pads(const DeviceState& devices);
  void read_seat(const DeviceState& devices, const PlayerBindings& bindings, std::size_t player,
                 PlayerSlot& slot);
  static void read_touch(const TouchControls& touch, PlayerSlot& slot);
  [[nodiscard]] const Controller* controller_of(std::size_t player, const InputSource& source,
                                                const DeviceState& devices) const;
  [[nodiscard]] static std::int8_t take_gate(PlayerSlot& slot, bool used_paddle);
  void follow_wheel(const DeviceState& devices, const InputSource& source, Action action,
                    PlayerSlot& slot) const;
  void read_source(const DeviceState& devices, std::size_t player, const InputSource& source,
                   Action action, PlayerSlot& slot);

  std::array<PlayerSlot, max_local_players> slots_;
  std::vector<std::string> used_;  ///< The controllers that have triggered an action.
  bool lost_device_ = false;
};

}  // namespace hairpin::input
