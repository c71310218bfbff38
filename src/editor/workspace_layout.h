#pragma once

#include <array>
#include <cstdint>

#include "ui/menu/layout.h"

namespace hairpin::editor {

/// The editor's rows of buttons, in the order in which the focus moves down through them.
enum class RowId : std::uint8_t { top, view, map, calls, tools, tabs, palette };
inline constexpr std::size_t row_count = 7;

/// The positions of the editor's parts. Its units are those of a menu on the same screen.
struct WorkspaceLayout {
  /// See `ui::Layout` for `touch_scale`.
  WorkspaceLayout(const gfx::Viewport& viewport, float touch_scale);

  ui::Layout menu;
  bool is_narrow = false;  ///< The top row has room for only a few buttons, and no title.
  bool is_short = false;   ///< One button beside the palette takes the place of its tabs.
  ui::Box map{}, view{};
  ui::Box problem{};  ///< It lies over the foot of the map.
  ui::Box hint{};     ///< It has no height on a touch screen, where nothing hovers.
  std::array<ui::Box, row_count> rows{};
};

}  // namespace hairpin::editor
