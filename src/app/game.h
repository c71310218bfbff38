#pragma once

#include <chrono>
#include <cstdint>
#include <span>

#include "app/presenter.h"
#include "input/player_input.h"

namespace hairpin {

/// The game as a player meets it, one frame at a time. It needs a current GL context only to be
/// drawn.
class Game {
 public:
  Game(const Options& options, Quality quality);

  /// Reads the devices, and runs the steps that are due. Says whether to go on. It never blocks.
  [[nodiscard]] bool frame(std::chrono::nanoseconds elapsed, const DeviceState& devices,
                           bool interrupted = false);
  [[nodiscard]] std::span<const DrawList> picture(int width, int height);

  void sound(std::span<std::int16_t> samples) { presenter_.soundtrack().render(samples); }

  [[nodiscard]] const Race& race() const { return meeting_.race; }

 private:
  void start();

  PlayerInput input_;
  Meeting meeting_;
  Presenter presenter_;
  CameraKind chosen_camera_;
  float loaded_ = 0;
};

}  // namespace hairpin
