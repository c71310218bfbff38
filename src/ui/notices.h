#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>

#include "ui/painter.h"

namespace hairpin::ui {

/// A queue of toast messages. Each is shown for long enough to be read.
class Notices {
 public:
  enum class Placement : std::uint8_t {
    top,        ///< Beside the menu column.
    below_hud,  ///< At the bottom, between the key hints and the gauges.
  };

  void show(const std::string& text);
  void advance(std::chrono::nanoseconds elapsed);
  void draw(Painter& painter, Placement placement = Placement::top) const;
  [[nodiscard]] const std::deque<std::string>& queue() const { return texts_; }

 private:
  std::deque<std::string> texts_;  ///< The first is shown.
  std::chrono::nanoseconds shown_for_{};
};

/// Draws the loading screen, with a progress bar at `fraction`.
void draw_loading(Painter& painter, std::string_view name, float fraction,
                  std::span<const std::string> credits);

}  // namespace hairpin::ui
