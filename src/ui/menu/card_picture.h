#pragma once

#include "ui/menu/page.h"
#include "ui/painter.h"

namespace hairpin {

/// In the bottom right corner, as tall as it needs to be.
void draw_card(Painter& painter, const Card& card);

}  // namespace hairpin
