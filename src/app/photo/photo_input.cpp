#include "app/photo/photo_input.h"

#include <algorithm>
#include <cmath>

#include "input/key_names.h"
#include "ui/localisation.h"

namespace hairpin::app {
namespace {

std::size_t photo_key(std::string_view name) { return input::key_named(name).value_or(0); }

float key_axis(const input::DeviceState& devices, std::string_view less, std::string_view more) {
  const auto level = [&](std::string_view name) {
    return devices.keys_held[photo_key(name)] || devices.keys_pressed[photo_key(name)] ? 1.0F : 0;
  };
  return level(more) - level(less);
}

/// It has a dead zone, and a squared response for fine framing.
float pad_axis(const input::Controller& pad, input::PadAxis axis) {
  constexpr float dead_zone = 0.15F;
  const float position = pad.axes[index_of(axis)].value_or(0);
  const float travel = std::max(std::abs(position) - dead_zone, 0.0F) / (1 - dead_zone);
  return std::copysign(travel * travel, position);
}

void add_pad_commands(const input::Controller& pad, PhotoCommands& commands) {
  using enum input::PadAxis;
  const auto held = [&pad](input::PadButton button) {
    return pad.held[index_of(button)] ? 1.0F : 0;
  };
  commands.move +=
      glm::vec3(pad_axis(pad, left_x), pad_axis(pad, right_trigger) - pad_axis(pad, left_trigger),
                -pad_axis(pad, left_y));
  commands.turn += glm::vec2(pad_axis(pad, right_x), -pad_axis(pad, right_y));
  commands.roll += held(input::PadButton::right_shoulder) - held(input::PadButton::left_shoulder);
  commands.takes_picture = commands.takes_picture || pad.pressed[index_of(input::PadButton::x)];
  commands.toggles_interface =
      commands.toggles_interface || pad.pressed[index_of(input::PadButton::y)];
}

}  // namespace

PhotoCommands PhotoInput::read(const input::DeviceState& devices,
                               std::chrono::nanoseconds elapsed) {
  PhotoCommands commands{
      .move{key_axis(devices, "a", "d"), key_axis(devices, "q", "e"), key_axis(devices, "s", "w")},
      .turn{key_axis(devices, "j", "l"), key_axis(devices, "k", "i")},
      .roll = key_axis(devices, "z", "x"),
      .takes_picture = devices.pressed(input::Key::space),
      .toggles_interface = devices.keys_pressed[photo_key("h")]};
  input::DeviceState without_sticks = devices;
  for (input::Controller& pad : without_sticks.controllers) {
    if (!pad.is_pad) continue;
    add_pad_commands(pad, commands);
    std::ranges::fill(pad.axes, 0.0F);
  }
  commands.menu = menu_input_.read(without_sticks, elapsed);
  return commands;
}

ui::KeyHints PhotoInput::hints(input::DeviceKind device, const input::KeyLabels& labels) {
  using ui::tr;
  if (device == input::DeviceKind::touch) return {};
  if (device == input::DeviceKind::pad)
    return {{tr("Left stick"), tr("move")},
            {tr("Right stick"), tr("look")},
            {tr("Triggers"), tr("down, up")},
            {tr("Shoulders"), tr("roll")},
            {"X", tr("take the picture")},
            {"Y", tr("hide all this")},
            {"B", tr("leave")}};
  const auto keys = [&labels](std::string_view names) {
    std::string text;
    for (const char& name : names)
      text += (text.empty() ? "" : " ") + input::label_of({.index = photo_key({&name, 1})}, labels);
    return text;
  };
  return {{keys("wasd"), tr("move")},
          {keys("qe"), tr("down, up")},
          {keys("ijkl"), tr("look, or drag")},
          {keys("zx"), tr("roll")},
          {"Space", tr("take the picture")},
          {keys("h"), tr("hide all this")},
          {"Esc", tr("leave")}};
}

bool asks_for_photo_mode(const input::DeviceState& devices) {
  return devices.keys_pressed[photo_key("p")] ||
         std::ranges::any_of(devices.controllers, [](const input::Controller& pad) {
           return pad.is_pad && pad.pressed[index_of(input::PadButton::back)];
         });
}

}  // namespace hairpin::app
