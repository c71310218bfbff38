#pragma once

#include <glm/glm.hpp>

#include <string_view>

#include "gfx/image.h"

// The graphics that are stuck on a car. Each fills a size in texels.

namespace hairpin::procgen {

/// Returns black or white, whichever is easier to read on `background`.
[[nodiscard]] Rgba legible_on(Rgba background);

/// Draws text as large as fits, in `ink` on `background`. The text is never stretched.
[[nodiscard]] gfx::Image draw_fitted(std::string_view text, glm::ivec2 size, Rgba ink,
                                     Rgba background = {.a = 0});

/// Draws a sponsor's mark and name. A sponsor that is not in assets/cars/liveries.toml has no mark.
[[nodiscard]] gfx::Image draw_logo(std::string_view sponsor, glm::ivec2 size, Rgba ink,
                                   Rgba background = {.a = 0});

/// Returns a graphic with a narrow border of `colour` round its shapes.
[[nodiscard]] gfx::Image with_keyline(const gfx::Image& graphic, Rgba colour);

/// Draws a logo as a sticker, in the sponsor's own colours.
[[nodiscard]] gfx::Image draw_sticker(std::string_view sponsor, glm::ivec2 size);

/// Draws a door's panel with the race number: a roundel, or a square under the event's name.
[[nodiscard]] gfx::Image draw_number_panel(int number, glm::ivec2 size, bool is_round);

/// Draws the plate that shows the event and the race number on the bonnet.
[[nodiscard]] gfx::Image draw_rally_plate(int number, glm::ivec2 size);

}  // namespace hairpin::procgen
