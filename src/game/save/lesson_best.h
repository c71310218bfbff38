#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/handling.h"
#include "game/medal_tier.h"

namespace hairpin {
class TomlTransfer;
}  // namespace hairpin

namespace hairpin::game {

/// A driver's best time and best medal in one lesson and handling model. They may be of different
/// runs.
struct LessonBest {
  std::string lesson;
  content::Handling handling = content::Handling::classic;
  int time_cs = 0;
  std::optional<MedalTier> medal;
};

[[nodiscard]] std::optional<LessonBest> find_lesson_best(std::span<const LessonBest> bests,
                                                         std::string_view lesson,
                                                         content::Handling handling);
void keep_if_best(std::vector<LessonBest>& bests, const LessonBest& result);
void transfer_lesson_best(const TomlTransfer& io, LessonBest& best);

}  // namespace hairpin::game
