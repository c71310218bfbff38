#include "editor/workspace_layout.h"

#include "core/names.h"

namespace hairpin::editor {

WorkspaceLayout::WorkspaceLayout(const gfx::Viewport& viewport, float touch_scale)
    : menu(viewport, {}, touch_scale),
      is_narrow(menu.picture.x < 900),
      is_short(menu.picture.y < 640) {
  constexpr float caption_width = 84, tab_button_width = 120, problem_height = 44;
  const glm::vec2 size = menu.picture;
  const float button_height = menu.is_touch ? menu.row_height : 42;
  const float card_height = is_short ? 74 : 86;
  float foot = size.y;
  const auto take_row = [&](float height, float indent) {
    foot -= height;
    return ui::Box{{indent, foot}, {size.x - indent, height}};
  };
  const auto row = [this](RowId id) -> ui::Box& { return rows[index_of(id)]; };
  const float indent = is_narrow || is_short ? 0 : caption_width;
  hint = take_row(menu.is_touch ? 0 : 28, 0);
  row(RowId::palette) = take_row(card_height, is_short ? tab_button_width : 0);
  row(RowId::tabs) = is_short ? ui::Box{{0, foot}, {tab_button_width, card_height}}
                              : take_row(button_height, indent);
  row(RowId::tools) = take_row(button_height, indent);
  row(RowId::calls) = take_row(card_height, indent);
  row(RowId::top) = {{}, {size.x, button_height}};

  const ui::Box room{{0, button_height}, {size.x, foot - button_height}};
  const int axis = room.size.y > room.size.x ? 1 : 0;
  map = view = room;
  map.size[axis] *= axis == 0 ? 0.5F : 0.58F;
  view.size[axis] -= map.size[axis];
  (axis == 0 ? view.low.x : map.low.y) += axis == 0 ? map.size.x : view.size.y;
  row(RowId::map) = {map.low, {map.size.x, button_height}};
  row(RowId::view) = {view.low, {view.size.x, button_height}};
  problem = {{map.low.x, map.high().y - problem_height}, {map.size.x, problem_height}};
}

}  // namespace hairpin::editor
