#pragma once

#include <string>

#include "ui/hud/hud.h"

namespace hairpin::ui {

/// The one thing that the player most needs to be told. It may be nothing.
struct Banner {
  std::string text;
  Rgba colour;
};

[[nodiscard]] Banner banner_of(const Hud& hud);
void draw_banner(Painter& painter, const Hud& hud);

}  // namespace hairpin::ui
