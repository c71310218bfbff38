#pragma once

#include <string>

#include "app/screens/screen.h"
#include "import/content_registry.h"
#include "ui/menu_context.h"

namespace hairpin::app {

/// Opens a replay, a stage, a car or a disc that has been dropped on the window while `screen` was
/// on top. It tells the player if the file cannot be used, or not on this page.
void open_dropped_file(ui::MenuContext& menu, const Screen& screen,
                       importer::ContentRegistry& registry, const std::string& path);

}  // namespace hairpin::app
