#pragma once

#include <future>
#include <span>
#include <string_view>
#include <vector>

#include "app/screens/screen.h"
#include "core/jobs.h"
#include "platform/system_fonts.h"

namespace hairpin::app {

/// Fills a frame's draw lists: one for each player's view with its HUD, and then one for the menus
/// and notices over them all.
class FrameComposer {
 public:
  /// Borrows the context.
  explicit FrameComposer(const ScreenContext& context) : context_(context) {}

  gfx::Viewport viewport{0, 0, 1280, 720};

  // The lists are valid until the next call of either.
  [[nodiscard]] std::span<const gfx::DrawList> compose(Screen& screen, bool shows_menus);
  [[nodiscard]] std::span<const gfx::DrawList> compose_loading(
      std::string_view name, float fraction, std::span<const std::string> credits);

  /// Moves the camera `fraction` of the way to where the page's card does not hide the car.
  void make_room_for_card(bool shows_menus, double fraction) const;

 private:
  /// Returns a painter for the list after those of the `views`, which it clears.
  [[nodiscard]] ui::Painter begin_top_layer(std::size_t views);
  void draw_notices(ui::Painter& painter) const;

  const ScreenContext& context_;
  std::shared_future<ui::Font> font_ =
      run_async([] { return ui::Font(platform::system_fonts_for); });
  std::vector<gfx::DrawList> lists_;
};

}  // namespace hairpin::app
