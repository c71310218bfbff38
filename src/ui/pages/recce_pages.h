#pragma once

#include "game/recce.h"
#include "ui/menu_context.h"

namespace hairpin::ui {

// recce.cpp
/// Opens the page on which a recce's stage is chosen.
void open_recce_setup(MenuContext& context);
/// Stops the recce at its selected call.
void open_recce_notes(MenuContext& context, const std::shared_ptr<game::Recce>& recce);
/// Shows the selected call's sign and its place on the map, beside a page.
void show_recce_call(Page& page, const std::shared_ptr<game::Recce>& recce);

// recce_wording.cpp
/// The recce must have a selected call.
void open_recce_wording(MenuContext& context, const std::shared_ptr<game::Recce>& recce);

}  // namespace hairpin::ui
