#pragma once

#include <vector>

#include "editor/button_row.h"
#include "editor/map_view.h"
#include "editor/orbit.h"
#include "editor/stage_editor.h"

// The buttons of each of the editor's rows. They are made anew in each frame, and borrow what they
// are given.
namespace hairpin::editor {

/// Without `has_room`, those that the editor's menu also has are left out.
[[nodiscard]] std::vector<Button> stage_buttons(StageEditor& editor, bool has_room);
[[nodiscard]] std::vector<Button> view_buttons(StageEditor& editor, Orbit& orbit);
[[nodiscard]] std::vector<Button> map_buttons(MapView& map);
[[nodiscard]] std::vector<Button> call_cards(Document& document);
/// Returns the buttons that change the selected call.
[[nodiscard]] std::vector<Button> tool_buttons(StageEditor& editor);
/// With `as_one`, there is a single button that goes on to the next group.
[[nodiscard]] std::vector<Button> tab_buttons(std::size_t& group, bool as_one);
[[nodiscard]] std::vector<Button> palette_cards(Document& document, std::size_t group);

}  // namespace hairpin::editor
