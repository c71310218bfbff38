#include "input/menu_input.h"

#include <algorithm>

namespace hairpin::input {
namespace {

constexpr std::chrono::milliseconds first_repeat_time{400}, repeat_time{70};
constexpr float stick_threshold = 0.6F;
constexpr std::array<std::pair<PadAxis, float>, 4> direction_axes{
    {{PadAxis::left_y, -1}, {PadAxis::left_x, 1}, {PadAxis::left_y, 1}, {PadAxis::left_x, -1}}};

/// These keep their meaning unless they are bound to another, so that the menus can always be used.
/// Scripts and the page's touch buttons press them too.
constexpr auto standard_menu_keys =
    std::to_array<std::pair<MenuAction, Key>>({{MenuAction::up, Key::up},
                                               {MenuAction::right, Key::right},
                                               {MenuAction::down, Key::down},
                                               {MenuAction::left, Key::left},
                                               {MenuAction::confirm, Key::enter},
                                               {MenuAction::back, Key::escape},
                                               {MenuAction::replay_next_car, Key::tab},
                                               {MenuAction::replay_photo, Key::p}});

/// The actions that are held, and those that went down in this frame.
struct MenuActionStates {
  std::bitset<count_of<MenuAction>> held, tapped;

  void note(MenuAction action, bool is_held, bool is_tapped) {
    if (is_held) held.set(index_of(action));
    if (is_tapped) tapped.set(index_of(action));
  }
  void read_key(const DeviceState& devices, MenuAction action, std::size_t key) {
    note(action, devices.keys_held[key], devices.keys_pressed[key]);
  }
  void read_button(const Controller& controller, MenuAction action, std::size_t button) {
    if (button < controller.held.size())
      note(action, controller.held[button], controller.pressed[button]);
  }
};

/// These are the letters, the digits, backspace, space and the signs, and then the keypad's.
bool writes_text(std::size_t key) {
  constexpr std::size_t last_sign = 56, first_of_keypad = 84, last_of_keypad = 100;
  if (key == index_of(Key::enter) || key == index_of(Key::escape) ||
      key == index_of(Key::keypad_enter))
    return false;
  return key <= last_sign || (key >= first_of_keypad && key <= last_of_keypad);
}

void read_menu_keys(const DeviceState& devices, const MenuBindings& bindings, bool is_typing,
                    MenuActionStates& states) {
  for (const MenuAction action : all_of<MenuAction>()) {
    for (const InputSource& source : bindings.of(action)) {
      if (source.kind == InputSource::Kind::key && !(is_typing && writes_text(source.index)))
        states.read_key(devices, action, source.index);
    }
  }
  for (const auto& [action, key] : standard_menu_keys) {
    // A text must always be able to end, even if Choose is on a key that types.
    const bool ends_text = is_typing && action == MenuAction::confirm;
    if (ends_text || !bindings.uses({.index = index_of(key)}))
      states.read_key(devices, action, index_of(key));
  }
}

/// A wheel's hat switch moves, and its first two buttons choose and go back, unless they are bound.
void read_menu_wheel(const Controller& wheel, std::size_t first_hat, const MenuBindings& bindings,
                     MenuActionStates& states) {
  const std::array<std::size_t, 6> buttons{
      first_hat, first_hat + 1, first_hat + 2, first_hat + 3, 0, 1};
  for (std::size_t action = 0; action < buttons.size(); ++action) {
    if (!bindings.uses({InputSource::Kind::button, wheel.id, buttons[action]}))
      states.read_button(wheel, static_cast<MenuAction>(action), buttons[action]);
  }
}

void read_controller(const Controller& controller, const MenuBindings& bindings,
                     MenuActionStates& states) {
  const std::string_view device = controller.is_pad ? InputSource::player_pad : controller.id;
  for (const MenuAction action : all_of<MenuAction>()) {
    for (const InputSource& source : bindings.of(action)) {
      if (source.kind == InputSource::Kind::button && source.device == device)
        states.read_button(controller, action, source.index);
    }
  }
  if (!controller.is_pad) {
    if (controller.first_hat) read_menu_wheel(controller, *controller.first_hat, bindings, states);
    return;
  }
  for (std::size_t direction = 0; direction < direction_axes.size(); ++direction) {
    const auto [axis, sense] = direction_axes[direction];
    states.note(static_cast<MenuAction>(direction),
                controller.axes[index_of(axis)].value_or(0) * sense > stick_threshold, false);
  }
}

}  // namespace

MenuRequest MenuInput::read(const DeviceState& devices, std::chrono::nanoseconds elapsed,
                            const MenuBindings& bindings, bool is_typing) {
  const Pointer& pointer = devices.pointer;
  MenuRequest request{.any = devices.keys_pressed.any() || pointer.clicked ||
                             pointer.right_clicked || pointer.moved};
  MenuActionStates states;
  read_menu_keys(devices, bindings, is_typing, states);
  for (const Controller& controller : devices.controllers) {
    request.any = request.any || std::ranges::count(controller.pressed, true) > 0;
    read_controller(controller, bindings, states);
  }
  request.actions = states.tapped;
  request.held_actions = states.held;
  request.pages = static_cast<int>(request.pressed(MenuAction::page_down)) -
                  static_cast<int>(request.pressed(MenuAction::page_up));
  request.confirm = request.pressed(MenuAction::confirm);
  request.back = request.pressed(MenuAction::back) || pointer.right_clicked;

  // The directions are the first four actions.
  const Directions held(states.held.to_ullong());
  Directions tapped(states.tapped.to_ullong());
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
