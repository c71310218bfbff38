#include "game/save/lesson_best.h"

#include <algorithm>

#include "core/io/toml_transfer.h"
#include "game/replay/replay.h"

namespace hairpin::game {

std::optional<LessonBest> find_lesson_best(std::span<const LessonBest> bests,
                                           std::string_view lesson, content::Handling handling) {
  const auto found = std::ranges::find_if(bests, [&](const LessonBest& best) {
    return best.lesson == lesson && best.handling == handling;
  });
  return found == bests.end() ? std::nullopt : std::optional(*found);
}

void keep_if_best(std::vector<LessonBest>& bests, const LessonBest& result) {
  for (LessonBest& best : bests) {
    if (best.lesson != result.lesson || best.handling != result.handling) continue;
    best.time_cs = std::min(best.time_cs, result.time_cs);
    best.medal = std::max(best.medal, result.medal);
    return;
  }
  bests.push_back(result);
}

void transfer_lesson_best(const TomlTransfer& io, LessonBest& best) {
  io["id"].text(best.lesson);
  io["handling"].choice(best.handling);
  io["time_cs"].integer(best.time_cs, 0, Replay::latest_split_cs);
  if (io.has("medal", best.medal.has_value()))
    io["medal"].choice(best.medal ? *best.medal : best.medal.emplace());
}

}  // namespace hairpin::game
