#include "editor/shortcuts.h"

#include <array>
#include <cmath>
#include <utility>

namespace hairpin::editor {

std::string pressed_shortcut(const input::DeviceState& devices, const input::KeyLabels& labels) {
  // These are USB usage numbers.
  constexpr std::size_t key_a = 4, key_z = 29, last_sign = 56;
  constexpr auto named_keys = std::to_array<std::pair<std::size_t, const char*>>({{41, "Escape"},
                                                                                  {42, "Delete"},
                                                                                  {43, "Tab"},
                                                                                  {45, "-"},
                                                                                  {46, "+"},
                                                                                  {54, ","},
                                                                                  {55, "."},
                                                                                  {74, "Home"},
                                                                                  {76, "Delete"},
                                                                                  {77, "End"},
                                                                                  {86, "-"},
                                                                                  {87, "+"}});
  for (std::size_t key = key_a; key <= last_sign; ++key) {
    if (!devices.keys_pressed[key]) continue;
    std::string name = labels ? labels(key) : "";
    // A layout without Latin letters has them where a US keyboard does.
    if (name.size() != 1 && key <= key_z) name.assign(1, static_cast<char>('A' + key - key_a));
    if (name == "Z" && is_shift_held(devices)) return "Y";
    if (name.size() == 1 && name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ+-,.") != 0)
      return name;
  }
  for (const auto& [key, name] : named_keys) {
    if (devices.keys_pressed[key]) return name;
  }
  return {};
}

bool is_shift_held(const input::DeviceState& devices) {
  constexpr std::size_t left_shift = 225, right_shift = 229;
  return devices.keys_held[left_shift] || devices.keys_held[right_shift];
}

bool is_pad_pressed(const input::DeviceState& devices, input::PadButton button) {
  return std::ranges::any_of(devices.controllers, [button](const input::Controller& pad) {
    return pad.is_pad && pad.pressed[index_of(button)];
  });
}

float pad_axis(const input::DeviceState& devices, input::PadAxis axis) {
  constexpr float dead_zone = 0.25F;
  for (const input::Controller& pad : devices.controllers) {
    if (!pad.is_pad) continue;
    const float push = pad.axes[index_of(axis)].value_or(0);
    if ((axis >= input::PadAxis::left_trigger ? push : std::abs(push)) > dead_zone) return push;
  }
  return 0;
}

}  // namespace hairpin::editor
