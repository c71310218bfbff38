#pragma once

#include "app/application.h"

namespace hairpin::app {

/// Plays the game with made-up devices, on a clock of its own. Presses and loading take no time.
class ScriptedInput {
 public:
  /// Borrows the game.
  explicit ScriptedInput(Application& app);

  void press(std::size_t key);
  void hold(std::size_t key, bool held);
  /// The gamepad is plugged in for its first press.
  void press(input::PadButton button);
  void type(const std::string& text);
  /// At shares of the picture's width and height.
  void click(glm::vec2 place);
  /// Moves to the item whose label begins so, by the arrow keys, and chooses it. Throws an Error if
  /// there is none.
  void choose(const std::string& label);
  void wait(double seconds);
  /// Throws an Error if that page has not come in twenty minutes.
  void wait_for(const std::string& page);
  void resize(glm::ivec2 size) { app_.resize(size_ = size); }

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  /// Quit has been chosen.
  [[nodiscard]] bool ended() const { return ended_; }

 private:
  void frame(std::chrono::nanoseconds elapsed = {});

  Application& app_;
  input::DeviceState devices_;
  glm::ivec2 size_{1280, 720};
  bool ended_ = false;
};

}  // namespace hairpin::app
