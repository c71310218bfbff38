#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>

#include "ui/menu/layout.h"
#include "ui/painter.h"

namespace hairpin::ui {

/// A queue of toast messages. Each is shown for long enough to be read.
class Notices {
 public:
  enum class Placement : std::uint8_t {
    top,        ///< Beside the menu column.
    below_hud,  ///< At the bottom, between the key hints and the gauges.
  };

  /// Words the waiting texts, and all later ones, for a browser.
  void reword_for_visitor();
  void show(const std::string& text);
  void advance(std::chrono::nanoseconds elapsed);
  void draw(Painter& painter, Placement placement = Placement::top) const;
  /// Draws at the top of `room`.
  void draw(Painter& painter, const Box& room) const;
  [[nodiscard]] const std::deque<std::string>& queue() const { return texts_; }

 private:
  std::deque<std::string> texts_;  ///< The first is shown.
  std::chrono::nanoseconds shown_for_{};
  bool is_for_visitor_ = false;
};

/// Draws the loading screen, with a progress bar at `fraction`.
void draw_loading(Painter& painter, std::string_view name, float fraction,
                  std::span<const std::string> credits);

}  // namespace hairpin::ui
