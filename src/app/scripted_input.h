#pragma once

#include "app/application.h"

namespace hairpin::app {

/// Plays the game with simulated devices and a simulated clock. Key presses and loading take no
/// time.
class ScriptedInput {
 public:
  /// Borrows the application.
  explicit ScriptedInput(Application& app);

  void press(std::size_t key);
  void hold(std::size_t key, bool held);
  /// The first press connects a simulated gamepad.
  void press(input::PadButton button);
  void type(const std::string& text);
  /// `place` is in fractions of the picture's width and height.
  void click(glm::vec2 place);
  /// Presses the pointer at one place, moves it to the other and releases it.
  void drag(glm::vec2 from, glm::vec2 to);
  void drop(const std::vector<std::string>& paths);
  void paste(const std::string& text);
  /// Uses the arrow keys to move to the item that begins with `label`, and chooses it. Throws an
  /// Error if there is none.
  void choose(const std::string& label);
  void wait(double seconds);
  /// Throws an Error if that page does not appear within twenty minutes of game time.
  void wait_for(const std::string& page);
  void resize(glm::ivec2 size) { app_.resize(size_ = size); }

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  /// Returns true once Quit has been chosen.
  [[nodiscard]] bool ended() const { return ended_; }

 private:
  void frame(std::chrono::nanoseconds elapsed = {});

  Application& app_;
  input::DeviceState devices_;
  glm::ivec2 size_{1280, 720};
  bool ended_ = false;
};

}  // namespace hairpin::app
