#pragma once

#include "ui/menu/layout.h"
#include "ui/painter.h"

namespace hairpin::ui {

/// The stack of open pages. It handles keyboard, gamepad, mouse and touch input for all of them.
class Menus {
 public:
  enum class Sound : std::uint8_t { none, move, choose, back, toggle, error };

  void open(PageMaker maker, std::size_t focus = 0);
  /// Closes every page first.
  void open_alone(PageMaker maker, std::size_t focus = 0);
  void close_page();
  void close_all() { stack_.clear(); }
  void set_focus(std::size_t focus);

  /// The number of pixels in a CSS pixel if the screen is mainly for touch, and otherwise 0.
  float touch_scale = 0;

  [[nodiscard]] bool is_open() const { return !stack_.empty(); }
  // These describe the top page, so one must be open.
  [[nodiscard]] Page page() const { return stack_.back().maker(stack_.back().focus); }
  [[nodiscard]] std::size_t focus() const { return stack_.back().focus; }
  [[nodiscard]] Layout layout(const Page& page, const gfx::Viewport& picture) const;

  /// Handles input, and returns the sound to play. Call it once a frame while a page is open.
  Sound update(const input::DeviceState& devices, const input::MenuRequest& request,
               const gfx::Viewport& picture, std::chrono::nanoseconds elapsed);
  void draw(Painter& painter, const gfx::Viewport& picture) const;
  /// Ends the top page's slide-in animation.
  void skip_transition() { shown_s_ = 1; }

 private:
  struct Opened {
    PageMaker maker;
    std::size_t focus = 0;
    float scroll = 0;
    bool follows_focus = true;  ///< A finger may scroll the focus out of view.
  };

  [[nodiscard]] input::MenuRequest with_pointer(input::MenuRequest request, const Page& page,
                                                const Layout& layout,
                                                const input::Pointer& pointer);
  void move_focus(const input::MenuRequest& request, const Page& page, const Layout& layout);

  std::vector<Opened> stack_;
  float shown_s_ = 0;  ///< The time since the top page changed.
};

}  // namespace hairpin::ui
