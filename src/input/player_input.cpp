#include "input/player_input.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace hairpin {
namespace {

constexpr float stick_dead_zone = 0.12F;
constexpr float trigger_dead_zone = 0.05F;

bool any_of(const DeviceState::Buttons& buttons, Button key, Button pad) {
  return buttons[index_of(key)] || buttons[index_of(pad)];
}

float past_dead_zone(float position, float dead_zone) {
  return std::copysign(std::clamp((std::abs(position) - dead_zone) / (1 - dead_zone), 0.0F, 1.0F),
                       position);
}

int level_of(float share) { return static_cast<int>(std::lround(share * Controls::full)); }

}  // namespace

Requests PlayerInput::read(const DeviceState& devices) {
  now_ = devices;
  unseen_ |= devices.pressed;
  return {.next_camera = any_of(devices.pressed, Button::c, Button::pad_y),
          .look_back = any_of(devices.held, Button::b, Button::pad_down),
          .pause = any_of(devices.pressed, Button::escape, Button::pad_start),
          .confirm = any_of(devices.pressed, Button::enter, Button::pad_a),
          .restart = any_of(devices.pressed, Button::backspace, Button::pad_back),
          .quit = any_of(devices.pressed, Button::q, Button::pad_b)};
}

Controls PlayerInput::take_controls() {
  const DeviceState::Buttons pressed = std::exchange(unseen_, {});
  const DeviceState::Buttons held = now_.held | pressed;
  const int steering_key = static_cast<int>(any_of(held, Button::right, Button::pad_right)) -
                           static_cast<int>(any_of(held, Button::left, Button::pad_left));
  const float stick = past_dead_zone(now_.stick, stick_dead_zone);
  if (stick != 0 || steering_key != 0) stick_steers_ = steering_key == 0;
  const int throttle = level_of(past_dead_zone(now_.right_trigger, trigger_dead_zone));
  const int brake = level_of(past_dead_zone(now_.left_trigger, trigger_dead_zone));
  const int shift =
      static_cast<int>(any_of(pressed, Button::right_bracket, Button::pad_right_shoulder)) -
      static_cast<int>(any_of(pressed, Button::left_bracket, Button::pad_left_shoulder));

  // Squaring the stick leaves room for fine steering near its middle.
  return {
      .steer = static_cast<std::int8_t>(stick_steers_ ? level_of(stick * std::abs(stick))
                                                      : steering_key * Controls::full),
      .throttle = static_cast<std::uint8_t>(held[index_of(Button::up)] ? Controls::full : throttle),
      .brake = static_cast<std::uint8_t>(held[index_of(Button::down)] ? Controls::full : brake),
      .handbrake = any_of(held, Button::space, Button::pad_b),
      .shift = static_cast<std::int8_t>(shift),
      .recover = any_of(held, Button::r, Button::pad_x),
      .steer_is_key = !stick_steers_,
      .throttle_is_key = throttle == 0,
      .brake_is_key = brake == 0};
}

}  // namespace hairpin
