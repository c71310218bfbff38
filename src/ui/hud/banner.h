#pragma once

#include <string>

#include "ui/hud/hud.h"

namespace hairpin::ui {

/// The most urgent message for the player. Its text may be empty.
struct Banner {
  std::string text;
  Rgba colour;
};

[[nodiscard]] Banner banner_of(const Hud& hud);
void draw_banner(Painter& painter, const Hud& hud);

}  // namespace hairpin::ui
