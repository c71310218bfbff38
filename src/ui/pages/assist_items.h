#pragma once

#include "game/assists.h"
#include "ui/menu_context.h"

namespace hairpin::ui {

/// Adds the braking line and rewind. One that is not `allowed` says so, and cannot be changed.
void add_assist_items(MenuContext& context, Page& page, game::AllowedAssists allowed);
void open_assists(MenuContext& context);

}  // namespace hairpin::ui
