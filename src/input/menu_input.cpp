#include "input/menu_input.h"

#include <algorithm>

namespace hairpin::input {
namespace {

constexpr std::chrono::milliseconds first_repeat_time{400}, repeat_time{70};
constexpr float stick_threshold = 0.6F;
constexpr std::array direction_keys{Key::up, Key::right, Key::down, Key::left};
constexpr std::array direction_buttons{PadButton::up, PadButton::right, PadButton::down,
                                       PadButton::left};
constexpr std::array<std::pair<PadAxis, float>, 4> direction_axes{
    {{PadAxis::left_y, -1}, {PadAxis::left_x, 1}, {PadAxis::left_y, 1}, {PadAxis::left_x, -1}}};

void read_controller(const Controller& controller, std::bitset<4>& held, std::bitset<4>& tapped,
                     MenuRequest& request) {
  request.any = request.any || std::ranges::count(controller.pressed, true) > 0;
  if (!controller.is_pad && !controller.first_hat) return;
  for (std::size_t direction = 0; direction < held.size(); ++direction) {
    const std::size_t button = controller.is_pad ? index_of(direction_buttons[direction])
                                                 : controller.first_hat.value_or(0) + direction;
    const auto [axis, sense] = direction_axes[direction];
    const float push = controller.is_pad ? controller.axes[index_of(axis)].value_or(0) * sense : 0;
    if (controller.held[button] || push > stick_threshold) held.set(direction);
    if (controller.pressed[button]) tapped.set(direction);
  }
  // On a wheel, these are the first two buttons.
  request.confirm = request.confirm || controller.pressed[index_of(PadButton::a)];
  request.back = request.back || controller.pressed[index_of(PadButton::b)];
}

}  // namespace

MenuRequest MenuInput::read(const DeviceState& devices, std::chrono::nanoseconds elapsed) {
  const Pointer& pointer = devices.pointer;
  MenuRequest request{.pages = static_cast<int>(devices.pressed(Key::page_down)) -
                               static_cast<int>(devices.pressed(Key::page_up)),
                      .confirm = devices.pressed(Key::enter) || devices.pressed(Key::keypad_enter),
                      .back = devices.pressed(Key::escape) || pointer.right_clicked,
                      .any = devices.keys_pressed.any() || pointer.clicked ||
                             pointer.right_clicked || pointer.moved};
  Directions held;
  Directions tapped;
  for (std::size_t direction = 0; direction < held.size(); ++direction) {
    held[direction] = devices.keys_held[index_of(direction_keys[direction])];
    tapped[direction] = devices.pressed(direction_keys[direction]);
  }
  for (const Controller& controller : devices.controllers)
    read_controller(controller, held, tapped, request);

  tapped |= held & ~held_;
  held_ = held;
  ignored_ &= held;
  until_repeat_ -= elapsed;
  if (tapped.any() || held.none()) {
    until_repeat_ = first_repeat_time;
  } else if (until_repeat_.count() <= 0) {
    until_repeat_ = repeat_time;
    tapped = held & ~ignored_;
  }
  request.down = static_cast<int>(tapped[2]) - static_cast<int>(tapped[0]);
  request.right = static_cast<int>(tapped[1]) - static_cast<int>(tapped[3]);
  request.any = request.any || tapped.any();
  return request;
}

}  // namespace hairpin::input
