#pragma once

#include <string>
#include <vector>

#include "app/screens/screen.h"
#include "app/user_files.h"
#include "ui/menu_context.h"

namespace hairpin::app {

/// Opens what has been dropped on the window while `screen` was on top: a route with its elevation
/// and map, or stages and cars, or else the last of any replays, discs and archives of saves. It
/// tells the player if a file cannot be used, or not on this page.
void open_dropped_files(ui::MenuContext& menu, const Screen& screen, UserFiles& files,
                        const std::vector<std::string>& paths);

/// Opens a stage's code or pace notes that have been pasted while `screen` was on top.
void open_pasted_text(ui::MenuContext& menu, const Screen& screen, const std::string& text);

}  // namespace hairpin::app
