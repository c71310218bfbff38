#pragma once

#include <functional>

// The editor's menu pages, which open over its 3D view.
namespace hairpin::editor {

class StageEditor;

// editor_pages.cpp
/// Offers a new stage, the drafts and the user's stage files.
void open_stage_chooser(StageEditor& editor);
void open_editor_menu(StageEditor& editor);
/// Asks what to do with a file that another program has changed. `then` follows a save.
void open_save_conflict(StageEditor& editor, const std::function<void()>& then);
/// Asks for the words of the selected call.
void open_call_entry(StageEditor& editor);

// stage_settings_page.cpp
void open_stage_settings(StageEditor& editor);

}  // namespace hairpin::editor
