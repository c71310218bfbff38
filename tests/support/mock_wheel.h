#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "input/device_state.h"

namespace hairpin {

/// A wheel, pedals and a shifter, as three devices. The pedals rest at 1, as many real ones do.
struct MockWheel {
  enum Part : std::uint8_t { wheel, pedals, shifter };

  /// Moves an axis gradually, with a frame for each small movement, and then holds it still.
  void move(Part part, std::size_t axis, float to) {
    constexpr int moving_frames = 10, still_frames = 30;
    std::optional<float>& position = devices.controllers[part].axes[axis];
    const float from = position.value_or(0);
    for (int count = 0; count <= moving_frames + still_frames; ++count) {
      position = std::lerp(from, to, std::min(static_cast<float>(count) / moving_frames, 1.0F));
      frame();
    }
  }
  void press_pedal(std::size_t axis, float to = -1) {
    const float rest = devices.controllers[pedals].axes[axis].value_or(0);
    move(pedals, axis, to);
    move(pedals, axis, rest);
  }
  void hold(Part part, std::size_t button, bool down) {
    input::Controller& controller = devices.controllers[part];
    controller.pressed[button] = controller.held[button] = down;
    frame();
    controller.pressed[button] = false;
  }
  void tap(Part part, std::size_t button) {
    hold(part, button, true);
    hold(part, button, false);
  }

  static constexpr float frame_s = 0.02F;
  std::function<void()> frame;  ///< It gives `devices` to whatever is being tested.
  input::DeviceState devices{
      .controllers{{.id = "Wheel (0001:0001)",
                    .name = "Wheel",
                    .axes{0.0F},
                    .held = std::vector<bool>(12),
                    .pressed = std::vector<bool>(12),
                    .first_hat = 8,
                    .has_force = true},
                   {.id = "Pedals (0001:0002)", .name = "Pedals", .axes{1.0F, 1.0F, 1.0F, -1.0F}},
                   {.id = "Shifter (0001:0003)",
                    .name = "Shifter",
                    .held = std::vector<bool>(7),
                    .pressed = std::vector<bool>(7)}}};
};

}  // namespace hairpin
