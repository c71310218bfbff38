#pragma once

#include <memory>

#include "ai/driver.h"
#include "game/school/lesson.h"

namespace hairpin::game {

/// Makes the driver of a lesson's demonstration. It follows the racing line as the autopilot does,
/// but makes the lesson's moves at each bend. It borrows the lesson and the stage.
[[nodiscard]] std::unique_ptr<ai::Driver> make_instructor(const Lesson& lesson,
                                                          const content::Stage& stage,
                                                          const sim::RaceSetup& race, int car);

}  // namespace hairpin::game
