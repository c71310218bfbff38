#include "input/player_input.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace hairpin::input {
namespace {

/// An axis that is bound to a digital action triggers it at this level.
constexpr float digital_threshold = 0.5F;

bool is_set(const std::vector<bool>& buttons, std::size_t index) {
  return index < buttons.size() && buttons[index];
}

DeviceKind kind_of_device(const Controller* controller) {
  if (controller == nullptr) return DeviceKind::keyboard;
  return controller->is_pad ? DeviceKind::pad : DeviceKind::wheel;
}

/// Returns the kind of device on which anything was pressed, even if it is bound to nothing.
std::optional<DeviceKind> kind_pressed(const DeviceState& devices) {
  if (devices.keys_pressed.any()) return DeviceKind::keyboard;
  for (const Controller& controller : devices.controllers) {
    if (std::ranges::count(controller.pressed, true) > 0) return kind_of_device(&controller);
  }
  return std::nullopt;
}

}  // namespace

void PlayerInput::read_touch(const TouchControls& touch, PlayerSlot& slot) {
  static_assert(count_of<Action> <= TouchControls::max_actions);
  slot.held |= Actions(touch.held.to_ullong());
  slot.pressed |= Actions(touch.pressed.to_ullong());
  float& steering = slot.axes[index_of(touch.tilt < 0 ? Action::left : Action::right)];
  steering = std::max(steering, std::min(std::abs(touch.tilt), 1.0F));
  if (touch.touched) slot.device_in_use = DeviceKind::touch;
}

void PlayerInput::assign_pads(const DeviceState& devices) {
  // The gamepad of a player who is not there is free for one who has lost theirs.
  for (PlayerSlot& absent : std::span(slots_).subspan(seats_read())) absent.pad.clear();
  const std::span<PlayerSlot> present = std::span(slots_).first(seats_read());
  for (const Controller& controller : devices.controllers) {
    if (!controller.is_pad || std::ranges::count(present, controller.id, &PlayerSlot::pad) > 0)
      continue;
    const auto vacant = std::ranges::find_if(
        present, [&](const PlayerSlot& slot) { return devices.find(slot.pad) == nullptr; });
    if (vacant != present.end()) vacant->pad = controller.id;
  }
}

const Controller* PlayerInput::controller_of(std::size_t player, const InputSource& source,
                                             const DeviceState& devices) const {
  if (source.device != InputSource::player_pad) return devices.find(source.device);
  return devices.find(seat_of(player, players).pad.value_or(slots_[player].pad));
}

float PlayerInput::level(std::size_t player, const InputSource& source,
                         const DeviceState& devices) const {
  if (source.kind == InputSource::Kind::key) return devices.keys_held[source.index] ? 1 : 0;
  const Controller* controller = controller_of(player, source, devices);
  if (controller == nullptr) return 0;
  if (source.kind == InputSource::Kind::button)
    return is_set(controller->held, source.index) ? 1 : 0;
  return source.index < controller->axes.size()
             ? source.level_at(controller->axes[source.index].value_or(source.rest),
                               lock_to_lock_deg)
             : 0;
}

float PlayerInput::level(std::size_t player, Action action) const {
  return slots_[player].held[index_of(action)] ? 1 : slots_[player].axes[index_of(action)];
}

void PlayerInput::follow_wheel(const DeviceState& devices, const InputSource& source, Action action,
                               PlayerSlot& slot) const {
  slot.wheel_range_deg = source.range_deg;
  if (source.range_deg == 0) return;
  const float turned_deg =
      source.travel_at(source.position_in(devices).value_or(source.rest)) * source.range_deg / 2;
  const float past_deg = std::max(turned_deg - lock_to_lock_deg / 2.0F, 0.0F);
  slot.past_lock_deg = action == Action::right ? past_deg : -past_deg;
}

std::optional<int> PlayerInput::wheel_lock_to_lock_deg(std::size_t player) const {
  const int range_deg = slots_[player].wheel_range_deg;
  return range_deg == 0 ? std::nullopt : std::optional(std::min(range_deg, lock_to_lock_deg));
}

void PlayerInput::read_source(const DeviceState& devices, std::size_t player,
                              const InputSource& source, Action action, PlayerSlot& slot) {
  const Controller* controller = controller_of(player, source, devices);
  const float now = level(player, source, devices);
  const bool tapped = source.kind == InputSource::Kind::key
                          ? devices.keys_pressed[source.index]
                          : source.kind == InputSource::Kind::button && controller != nullptr &&
                                is_set(controller->pressed, source.index);
  if (now == 0 && !tapped) return;
  slot.device_in_use = kind_of_device(controller);
  const std::size_t index = index_of(action);
  if (source.kind == InputSource::Kind::axis) {
    slot.axes[index] = std::max(slot.axes[index], now);
  } else {
    slot.held[index] = slot.held[index] || now > 0;
    slot.pressed[index] = slot.pressed[index] || tapped;
  }
  if (action <= Action::right) {
    slot.steering_device = controller == nullptr ? "" : controller->id;
    follow_wheel(devices, source, action, slot);
  }
  if (controller != nullptr && std::ranges::count(used_, controller->id) == 0)
    used_.push_back(controller->id);
}

void PlayerInput::read_seat(const DeviceState& devices, const PlayerBindings& bindings,
                            std::size_t player, PlayerSlot& slot) {
  const Seat seat = seat_of(player, players);
  for (const Action action : all_of<Action>()) {
    for (const InputSource& source : bindings[seat.bindings].of(action)) {
      if (seat.has_keys || source.device == InputSource::player_pad)
        read_source(devices, player, source, action, slot);
    }
  }
  // Until they touch it, a player who joined with a gamepad would be shown the names of keys.
  if (!seat.has_keys) slot.device_in_use = DeviceKind::pad;
}

void PlayerInput::read(const DeviceState& devices, const PlayerBindings& bindings,
                       bool single_player) {
  assign_pads(devices);
  lost_device_ =
      std::erase_if(used_, [&](const std::string& id) { return devices.find(id) == nullptr; }) > 0;
  std::array<decltype(PlayerSlot::axes), max_local_players> last_axes{};
  for (std::size_t player = 0; player < slots_.size(); ++player) {
    PlayerSlot& slot = slots_[player];
    last_axes[player] = std::exchange(slot.axes, {});
    slot.held = slot.pressed = {};
    slot.past_lock_deg = 0;
  }
  for (std::size_t player = 0; player < seats_read(); ++player)
    read_seat(devices, bindings, player, slots_[single_player ? 0 : player]);
  if (single_player)
    slots_[0].device_in_use = kind_pressed(devices).value_or(slots_[0].device_in_use);
  read_touch(devices.touch, slots_[0]);
  for (std::size_t player = 0; player < slots_.size(); ++player) {
    PlayerSlot& slot = slots_[player];
    for (std::size_t action = index_of(Action::shift_up); action < count_of<Action>; ++action) {
      if (slot.axes[action] < digital_threshold) continue;
      slot.held.set(action);
      if (last_axes[player][action] < digital_threshold) slot.pressed.set(action);
    }
    slot.pending |= slot.pressed;
  }
}

void PlayerInput::discard_presses() {
  for (PlayerSlot& slot : slots_) slot.pending = {};
}

std::int8_t PlayerInput::take_gate(PlayerSlot& slot, bool used_paddle) {
  if (used_paddle) slot.uses_shifter = false;
  for (int gate = 0; gate <= sim::max_forward_gears; ++gate) {
    if (!slot.held[index_of(Action::reverse) + gate]) continue;
    slot.uses_shifter = true;
    return static_cast<std::int8_t>(gate == 0 ? -1 : gate);
  }
  return slot.uses_shifter ? std::int8_t{0} : sim::Controls::no_gate;
}

sim::Controls PlayerInput::take_controls(std::size_t player, int gear, content::Handling handling) {
  PlayerSlot& slot = slots_[player];
  const Actions tapped = std::exchange(slot.pending, {});
  const auto held = [&](Action action) { return (slot.held | tapped)[index_of(action)] ? 1 : 0; };
  const auto axis = [&](Action action) { return slot.axes[index_of(action)]; };
  const auto pedal = [&](Action action) {
    return static_cast<std::uint8_t>(
        held(action) != 0 ? sim::Controls::full : std::lround(axis(action) * sim::Controls::full));
  };

  const int steering_key = held(Action::right) - held(Action::left);
  const float wheel = axis(Action::right) - axis(Action::left);
  if (wheel != 0 || steering_key != 0) slot.axis_steers = steering_key == 0;
  // The value is rounded away from zero, so the smallest turn of a wheel steers.
  const float lock =
      slot.axis_steers ? std::copysign(std::ceil(std::abs(wheel) * sim::Controls::full_lock), wheel)
                       : static_cast<float>(steering_key * sim::Controls::full_lock);

  int shift = static_cast<int>(tapped[index_of(Action::shift_up)]) -
              static_cast<int>(tapped[index_of(Action::shift_down)]);
  const std::int8_t gate = take_gate(slot, shift != 0);
  // The classic gearbox is only sequential, so it is shifted by the gears that reach the gate.
  const bool is_classic = handling == content::Handling::classic;
  if (gate != sim::Controls::no_gate) shift = is_classic ? gate - gear : 0;
  // It picks its own gear at the start, so neutral is asked for only once.
  if (is_classic && gate == 0) slot.uses_shifter = false;
  // The classic handbrake is either on or off.
  const std::uint8_t handbrake =
      is_classic ? sim::Controls::full_if(held(Action::handbrake) != 0 ||
                                          axis(Action::handbrake) >= digital_threshold)
                 : pedal(Action::handbrake);
  return {.steer = static_cast<std::int16_t>(lock),
          .throttle = pedal(Action::throttle),
          .brake = pedal(Action::brake),
          .handbrake = handbrake,
          .shift = static_cast<std::int8_t>(shift),
          .recover = held(Action::recover) != 0,
          .clutch = is_classic ? std::uint8_t{0} : pedal(Action::clutch),
          .gate = is_classic ? sim::Controls::no_gate : gate,
          .steer_is_key = !slot.axis_steers,
          .throttle_is_key = axis(Action::throttle) == 0,
          .brake_is_key = axis(Action::brake) == 0};
}

}  // namespace hairpin::input
