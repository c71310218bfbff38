#pragma once

#include <string>

#include "game/school/lesson_course.h"
#include "ui/settings.h"

namespace hairpin::ui {

/// Returns one sentence on what went wrong in a try at a lesson, or on there being nothing.
[[nodiscard]] std::string verdict_text(const game::LessonCourse& course,
                                       const game::LessonGrade& grade, Units units);

}  // namespace hairpin::ui
