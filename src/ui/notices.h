#pragma once

#include <chrono>
#include <deque>

#include "ui/painter.h"

namespace hairpin::ui {

/// Lines that the player is told, at the top of the picture, each for long enough to read.
class Notices {
 public:
  void log(const std::string& text);
  void advance(std::chrono::nanoseconds elapsed);
  void draw(Painter& painter) const;
  [[nodiscard]] const std::deque<std::string>& waiting() const { return texts_; }

 private:
  std::deque<std::string> texts_;  ///< The first is shown.
  std::chrono::nanoseconds shown_for_{};
};

/// The whole picture, while `fraction` of a stage is ready.
void draw_loading(Painter& painter, std::string_view name, float fraction);

}  // namespace hairpin::ui
