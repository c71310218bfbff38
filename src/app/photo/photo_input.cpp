#include "app/photo/photo_input.h"

#include <algorithm>
#include <cmath>

#include "ui/localisation.h"

namespace hairpin::app {
namespace {

void release_source(input::DeviceState& devices, const input::InputSource& source) {
  if (source.kind == input::InputSource::Kind::key) {
    devices.keys_held.reset(source.index);
    devices.keys_pressed.reset(source.index);
  }
  for (input::Controller& each : devices.controllers) {
    const std::string_view device = each.is_pad ? input::InputSource::player_pad : each.id;
    if (device == source.device && source.index < each.held.size())
      each.held[source.index] = each.pressed[source.index] = false;
  }
}

/// Takes away the sticks, and the keys and buttons that are the photo mode's own.
input::DeviceState left_for_photo_menu(input::DeviceState devices,
                                       const input::MenuBindings& bindings) {
  for (input::Controller& pad : devices.controllers) {
    if (pad.is_pad) std::ranges::fill(pad.axes, 0.0F);
  }
  for (const input::MenuAction action : all_of<input::MenuAction>()) {
    if (!input::is_for_photos(action)) continue;
    for (const input::InputSource& source : bindings.of(action)) release_source(devices, source);
  }
  return devices;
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
  commands.move +=
      glm::vec3(pad_axis(pad, left_x), pad_axis(pad, right_trigger) - pad_axis(pad, left_trigger),
                -pad_axis(pad, left_y));
  commands.turn += glm::vec2(pad_axis(pad, right_x), -pad_axis(pad, right_y));
}

}  // namespace

PhotoCommands PhotoInput::read(const input::DeviceState& devices, std::chrono::nanoseconds elapsed,
                               const input::MenuBindings& bindings) {
  using enum input::MenuAction;
  const input::MenuRequest all = input::MenuInput().read(devices, elapsed, bindings);
  const auto axis = [&all](input::MenuAction less, input::MenuAction more) {
    return (all.holds(more) ? 1.0F : 0) - (all.holds(less) ? 1.0F : 0);
  };
  PhotoCommands commands{
      .menu = menu_input_.read(left_for_photo_menu(devices, bindings), elapsed, bindings),
      .move{axis(photo_left, photo_right), axis(photo_down, photo_up),
            axis(photo_back, photo_forward)},
      .turn{axis(photo_look_left, photo_look_right), axis(photo_look_down, photo_look_up)},
      .roll = axis(photo_roll_left, photo_roll_right),
      .takes_picture = all.pressed(photo_take),
      .toggles_interface = all.pressed(photo_hide)};
  for (const input::Controller& pad : devices.controllers) {
    if (pad.is_pad) add_pad_commands(pad, commands);
  }
  return commands;
}

ui::KeyHints PhotoInput::hints(input::DeviceKind device, const ui::ControlNames& names,
                               const input::MenuBindings& bindings) {
  using enum input::MenuAction;
  using ui::tr;
  if (device == input::DeviceKind::touch) return {};
  const auto keys = [&](std::initializer_list<input::MenuAction> actions) {
    std::string text;
    for (const input::MenuAction action : actions)
      text += (text.empty() ? "" : " ") + names.name_among(bindings.of(action));
    return text;
  };
  const bool on_pad = device == input::DeviceKind::pad;
  const bool rolls_with_shoulders =
      on_pad && bindings.of(photo_roll_left) == input::MenuBindings::defaults().of(photo_roll_left);
  ui::KeyHints hints{{keys({photo_forward, photo_left, photo_back, photo_right}), tr("move")},
                     {keys({photo_down, photo_up}), tr("down, up")},
                     {keys({photo_look_up, photo_look_left, photo_look_down, photo_look_right}),
                      tr("look, or drag")}};
  if (on_pad)
    hints = {{tr("Left stick"), tr("move")},
             {tr("Right stick"), tr("look")},
             {tr("Triggers"), tr("down, up")}};
  hints.insert(hints.end(),
               {{rolls_with_shoulders ? tr("Shoulders") : keys({photo_roll_left, photo_roll_right}),
                 tr("roll")},
                {keys({photo_take}), tr("take the picture")},
                {keys({photo_hide}), tr("hide all this")},
                {keys({back}), tr("leave")}});
  return hints;
}

}  // namespace hairpin::app
