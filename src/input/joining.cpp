#include "input/joining.h"

#include <algorithm>

namespace hairpin::input {
namespace {

bool is_free_pad(const Controller& controller, std::span<const Seat> joined) {
  return controller.is_pad &&
         std::ranges::none_of(joined, [&](const Seat& seat) { return seat.pad == controller.id; });
}

Seat seat_at_pad(const Controller& pad, std::size_t player) { return {player, false, pad.id}; }

/// No gamepad has the empty id.
Seat seat_at_keys(std::size_t bindings) { return {bindings, true, std::string()}; }

bool asks_to_join(const InputSource& throttle, const DeviceState& devices) {
  if (throttle.kind == InputSource::Kind::key) return devices.keys_pressed[throttle.index];
  if (throttle.kind == InputSource::Kind::axis)
    return throttle.travel_at(throttle.position_in(devices).value_or(throttle.rest)) > 0.5F;
  const Controller* wheel = devices.find(throttle.device);
  return wheel != nullptr && throttle.index < wheel->pressed.size() &&
         wheel->pressed[throttle.index];
}

}  // namespace

std::vector<std::size_t> free_bindings(std::span<const Seat> joined) {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < max_local_players; ++index) {
    if (std::ranges::find(joined, seat_at_keys(index)) == joined.end()) indices.push_back(index);
  }
  return indices;
}

std::optional<Seat> seat_claimed(const DeviceState& devices, const PlayerBindings& bindings,
                                 std::span<const Seat> joined) {
  for (const Controller& pad : devices.controllers) {
    if (is_free_pad(pad, joined) && std::ranges::count(pad.pressed, true) > 0 &&
        !pad.pressed[index_of(PadButton::b)])
      return seat_at_pad(pad, joined.size());
  }
  for (const std::size_t index : free_bindings(joined)) {
    if (std::ranges::any_of(bindings[index].of(Action::throttle), [&](const InputSource& source) {
          return source.device != InputSource::player_pad && asks_to_join(source, devices);
        }))
      return seat_at_keys(index);
  }
  return std::nullopt;
}

void fill_seats(const DeviceState& devices, std::size_t players, std::vector<Seat>& joined) {
  for (const Controller& pad : devices.controllers) {
    if (joined.size() < players && is_free_pad(pad, joined))
      joined.push_back(seat_at_pad(pad, joined.size()));
  }
  while (joined.size() < players) joined.push_back(seat_at_keys(free_bindings(joined).front()));
}

}  // namespace hairpin::input
