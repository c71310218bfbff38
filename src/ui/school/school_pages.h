#pragma once

#include "game/school/lesson_mode.h"
#include "ui/menu_context.h"

namespace hairpin::ui {

// welcome_pages.cpp
/// This file is in the user's folder from its first use until the welcome is answered or skipped.
inline constexpr const char* welcome_marker = "welcome-pending";
/// Asks a new player for a name and a handling model, and offers the first drive.
void open_welcome(MenuContext& context, Storage& folder);

// school_pages.cpp
/// Adds the main menu's item.
void add_school_item(MenuContext& context, Page& page);
void open_school(MenuContext& context);
/// Adds a way back to the list of lessons, if the session's mode is one.
void add_all_lessons_item(MenuContext& context, Page& page);
/// Starts a lesson's mode and goes straight to its start line.
void drive_lesson(MenuContext& context, const game::Lesson& lesson);
/// If the session's mode is a lesson, this shows how the try went and returns true.
bool open_lesson_results(MenuContext& context, const std::shared_ptr<const game::Replay>& run);

}  // namespace hairpin::ui
