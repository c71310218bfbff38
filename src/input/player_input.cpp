#include "input/player_input.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hairpin {
namespace {

/// An axis that is bound to a digital action triggers it at this level.
constexpr float switching_level = 0.5F;

const Controller* find_controller(const DeviceState& devices, const std::string& id) {
  const auto found = std::ranges::find(devices.controllers, id, &Controller::id);
  return found == devices.controllers.end() ? nullptr : &*found;
}

bool is_set(const std::vector<bool>& buttons, std::size_t index) {
  return index < buttons.size() && buttons[index];
}

}  // namespace

void PlayerInput::seat_pads(const DeviceState& devices) {
  for (const Controller& controller : devices.controllers) {
    if (!controller.is_pad || std::ranges::count(seats_, controller.id, &Seat::pad) > 0) continue;
    const auto vacant = std::ranges::find_if(
        seats_, [&](const Seat& seat) { return find_controller(devices, seat.pad) == nullptr; });
    if (vacant != seats_.end()) vacant->pad = controller.id;
  }
}

const Controller* PlayerInput::controller_of(std::size_t player, const Source& source,
                                             const DeviceState& devices) const {
  return find_controller(devices,
                         source.device == Source::own_pad ? seats_[player].pad : source.device);
}

float PlayerInput::level(std::size_t player, const Source& source,
                         const DeviceState& devices) const {
  if (source.kind == Source::Kind::key) return devices.keys_held[source.index] ? 1 : 0;
  const Controller* controller = controller_of(player, source, devices);
  if (controller == nullptr) return 0;
  if (source.kind == Source::Kind::button) return is_set(controller->held, source.index) ? 1 : 0;
  return source.index < controller->axes.size()
             ? source.level_at(controller->axes[source.index].value_or(source.rest))
             : 0;
}

float PlayerInput::level(std::size_t player, Action action) const {
  return seats_[player].held[index_of(action)] ? 1 : seats_[player].axes[index_of(action)];
}

void PlayerInput::read_source(const DeviceState& devices, std::size_t player, const Source& source,
                              Action action, Seat& seat) {
  const Controller* controller = controller_of(player, source, devices);
  const float now = level(player, source, devices);
  const bool tapped = source.kind == Source::Kind::key
                          ? devices.keys_pressed[source.index]
                          : source.kind == Source::Kind::button && controller != nullptr &&
                                is_set(controller->pressed, source.index);
  if (now == 0 && !tapped) return;
  const std::size_t index = index_of(action);
  if (source.kind == Source::Kind::axis) {
    seat.axes[index] = std::max(seat.axes[index], now);
  } else {
    seat.held[index] = seat.held[index] || now > 0;
    seat.pressed[index] = seat.pressed[index] || tapped;
  }
  if (action <= Action::right) seat.steering_device = controller == nullptr ? "" : controller->id;
  if (controller != nullptr && std::ranges::count(used_, controller->id) == 0)
    used_.push_back(controller->id);
}

void PlayerInput::read(const DeviceState& devices, const PlayerBindings& bindings, bool alone) {
  seat_pads(devices);
  lost_device_ = std::erase_if(used_, [&](const std::string& id) {
                   return find_controller(devices, id) == nullptr;
                 }) > 0;
  const std::array last_axes{std::exchange(seats_[0].axes, {}), std::exchange(seats_[1].axes, {})};
  for (Seat& seat : seats_) seat.held = seat.pressed = {};
  for (std::size_t player = 0; player < seats_.size(); ++player) {
    for (const Action action : all_of<Action>()) {
      for (const Source& source : bindings[player].of(action))
        read_source(devices, player, source, action, seats_[alone ? 0 : player]);
    }
  }
  for (std::size_t player = 0; player < seats_.size(); ++player) {
    Seat& seat = seats_[player];
    for (std::size_t action = index_of(Action::handbrake); action < count_of<Action>; ++action) {
      if (seat.axes[action] < switching_level) continue;
      seat.held.set(action);
      if (last_axes[player][action] < switching_level) seat.pressed.set(action);
    }
    seat.unseen |= seat.pressed;
  }
}

void PlayerInput::forget_presses() {
  for (Seat& seat : seats_) seat.unseen = {};
}

Controls PlayerInput::take_controls(std::size_t player, int gear) {
  Seat& seat = seats_[player];
  const Actions tapped = std::exchange(seat.unseen, {});
  const auto held = [&](Action action) { return (seat.held | tapped)[index_of(action)] ? 1 : 0; };
  const auto axis = [&](Action action) { return seat.axes[index_of(action)]; };
  const auto pedal = [&](Action action) {
    return static_cast<std::uint8_t>(
        held(action) != 0 ? Controls::full : std::lround(axis(action) * Controls::full));
  };

  const int steering_key = held(Action::right) - held(Action::left);
  const float wheel = axis(Action::right) - axis(Action::left);
  if (wheel != 0 || steering_key != 0) seat.axis_steers = steering_key == 0;
  // The value is rounded away from zero, so the smallest turn of a wheel steers.
  const float lock = seat.axis_steers
                         ? std::copysign(std::ceil(std::abs(wheel) * Controls::full_lock), wheel)
                         : static_cast<float>(steering_key * Controls::full_lock);

  int shift = static_cast<int>(tapped[index_of(Action::shift_up)]) -
              static_cast<int>(tapped[index_of(Action::shift_down)]);
  if (std::exchange(seat.in_gate, false)) shift = -gear;
  for (int gate = 0; gate <= max_forward_gears; ++gate) {
    if (!seat.held[index_of(Action::reverse) + gate]) continue;
    seat.in_gate = true;
    shift = (gate == 0 ? -1 : gate) - gear;
  }
  return {.steer = static_cast<std::int16_t>(lock),
          .throttle = pedal(Action::throttle),
          .brake = pedal(Action::brake),
          .handbrake = held(Action::handbrake) != 0,
          .shift = static_cast<std::int8_t>(shift),
          .recover = held(Action::recover) != 0,
          .steer_is_key = !seat.axis_steers,
          .throttle_is_key = axis(Action::throttle) == 0,
          .brake_is_key = axis(Action::brake) == 0};
}

}  // namespace hairpin
