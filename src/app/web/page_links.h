#pragma once

#include <emscripten/val.h>

#include <string>

#include "ui/menu_context.h"

namespace hairpin::app {

/// Offers the club that served the page, and opens the room or the run that its address names.
/// `link` is a `ClubLink` of web/engine.d.ts.
void follow_club_link(ui::MenuContext& menu, const emscripten::val& link);

/// Returns the link of the room that the player is in, or nothing.
[[nodiscard]] std::string room_link_of(const game::Session& session);

}  // namespace hairpin::app
