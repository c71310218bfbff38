#pragma once

#include <glm/glm.hpp>

#include <span>
#include <vector>

#include "content/stage/route.h"
#include "ui/painter.h"
#include "view/car_view.h"

namespace hairpin::ui {

[[nodiscard]] Rgba colour_of_bend(const content::PaceNote& note);
/// A call stays up until the middle of its bend, where its last words still matter.
[[nodiscard]] Fixed shown_until_m(const content::PaceNote& note);

/// Draws only a call's first sign, without captions, in a square of about `side`.
void draw_note_sign(Painter& painter, const content::PaceNote& note, glm::vec2 middle, float side);

/// Draws the first `called` notes that the car has not passed, side by side and centred on `top`.
/// Each is a card with the whole call. They shrink to fit `max_width`. For a small view,
/// `large_words` replaces the captions with a line of the first call's words, under the cards.
void draw_pace_notes(Painter& painter, std::span<const content::PaceNote> called,
                     const view::CarView& car, glm::vec2 top, float max_width,
                     bool large_words = false);

/// Returns the notes that a car is about to reach, for a view that has no co-driver to call them.
[[nodiscard]] std::vector<content::PaceNote> notes_ahead(
    const content::Route& route, std::span<const content::PaceNote> of_a_lap,
    const view::CarView& car, bool mirrored);

}  // namespace hairpin::ui
