#pragma once

#include <optional>
#include <span>

#include "game/medal_tier.h"
#include "ui/menu/layout.h"
#include "ui/painter.h"

namespace hairpin::ui {

// Each of these draws a panel at the top of `room`, and returns the room that is left below it.

/// Draws the signs of the bends from six to hairpin, with how to drive each.
Box draw_sign_key(const Painter& painter, const Box& room);
/// Draws a lesson's medals with their times. Those up to `won` are filled.
Box draw_lesson_medals(const Painter& painter, const Box& room, const game::MedalTimes& times_cs,
                       std::optional<game::MedalTier> won);
/// Draws the best medal of each lesson, and marks lesson number `marked`, counted from 1.
Box draw_school_medals(const Painter& painter, const Box& room,
                       std::span<const std::optional<game::MedalTier>> medals, std::size_t marked);

}  // namespace hairpin::ui
