#include "platform/gasm/runner_devices.h"

#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <span>

#include "platform/gasm/abi.h"

namespace hairpin::platform {
namespace {

/// The USB usage of each of gasm's key codes.
constexpr auto key_usages = std::to_array<std::uint8_t>(
    {0,   41,  58,  59,  60, 61, 62, 63, 64,  65,  66, 67, 68, 69,  53,  39,  30,  31,
     32,  33,  34,  35,  36, 37, 38, 45, 46,  42,  43, 4,  5,  6,   7,   8,   9,   10,
     11,  12,  13,  14,  15, 16, 17, 18, 19,  20,  21, 22, 23, 24,  25,  26,  27,  28,
     29,  47,  48,  49,  57, 51, 52, 40, 225, 100, 54, 55, 56, 229, 224, 227, 226, 44,
     230, 231, 101, 228, 70, 71, 72, 73, 74,  75,  76, 77, 78, 82,  80,  81,  79,  83,
     84,  85,  86,  87,  88, 99, 98, 89, 90,  91,  92, 93, 94, 95,  96,  97});

/// The standard gamepad mapping's index for each `PadButton`, and for the two triggers.
constexpr std::array pad_buttons{0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15};
constexpr int left_trigger = 6, right_trigger = 7;

input::Controller controller_of(const gasm::Gamepad& pad, bool is_standard) {
  input::Controller controller{.is_pad = is_standard};
  const auto add_button = [&](float value) { controller.held.push_back(value > 0.5F); };
  if (is_standard) {
    controller.axes = {pad.axes[0],
                       pad.axes[1],
                       pad.axes[2],
                       pad.axes[3],
                       pad.buttons[left_trigger],
                       pad.buttons[right_trigger]};
    for (const int button : pad_buttons) add_button(pad.buttons[button]);
  } else {
    controller.axes.assign(pad.axes.begin(), pad.axes.begin() + pad.axis_count);
    std::ranges::for_each(std::span(pad.buttons).first(pad.button_count), add_button);
  }
  return controller;
}

}  // namespace

const input::DeviceState& RunnerDevices::poll() {
  read_keys();
  read_pointer();
  read_gamepads();
  return state_;
}

void RunnerDevices::show_pointer(bool shown) {
  // Without raw keys, the runner would also turn the keyboard into a gamepad.
  constexpr int raw_keys = 1, hidden_pointer = 2;
  gasm::set_input_mode(shown ? raw_keys : raw_keys | hidden_pointer);
}

void RunnerDevices::read_keys() {
  state_.keys_pressed.reset();
  const std::string events = gasm::result_of(gasm::key_events).value_or("");
  for (std::size_t offset = 0; offset < events.size(); offset += sizeof(gasm::KeyEvent)) {
    gasm::KeyEvent event{};
    std::memcpy(&event, &events[offset], sizeof event);
    if (event.code >= key_usages.size()) continue;
    state_.keys_held[key_usages[event.code]] = event.is_down != 0;
    if (event.is_down != 0) state_.keys_pressed.set(key_usages[event.code]);
  }
  state_.typed = gasm::result_of(gasm::typed_text).value_or("");
  std::erase_if(state_.typed, [](char letter) { return letter == '\b' || letter == '\n'; });
}

void RunnerDevices::read_pointer() {
  constexpr std::uint32_t left_button = 1, right_button = 2;
  gasm::Pointer pointer{};
  gasm::read_pointer(&pointer, sizeof pointer);
  const glm::vec2 place(pointer.x, pointer.y);
  state_.pointer = {.place = place,
                    .moved = place != state_.pointer.place,
                    .clicked = (pointer.pressed & left_button) != 0,
                    .right_clicked = (pointer.pressed & right_button) != 0,
                    .scrolled = static_cast<int>(std::lround(pointer.wheel_y))};
  if (state_.pointer.clicked) state_.pointer.pressed_at = place;
}

void RunnerDevices::read_gamepads() {
  constexpr int slots = 4;
  constexpr std::uint32_t connected = 1, standard_mapping = 2;
  input::DeviceState now;
  for (int slot = 0; slot < slots; ++slot) {
    gasm::Gamepad pad{};
    gasm::read_gamepad(slot, &pad, sizeof pad);
    if ((pad.flags & connected) == 0) continue;
    input::Controller controller = controller_of(pad, (pad.flags & standard_mapping) != 0);
    controller.id = controller.name = gasm::result_of(gasm::gamepad_name, slot).value_or("Gamepad");
    if (now.find(controller.id) != nullptr) controller.id += fmt::format(" {}", slot);
    controller.pressed = controller.held;
    const input::Controller* before = state_.find(controller.id);
    if (before != nullptr && before->held.size() == controller.held.size()) {
      for (std::size_t button = 0; button < controller.held.size(); ++button)
        controller.pressed[button] = controller.held[button] && !before->held[button];
    }
    now.controllers.push_back(std::move(controller));
  }
  state_.controllers = std::move(now.controllers);
}

}  // namespace hairpin::platform
