#include "game/school/lesson.h"

namespace hairpin::game {
namespace {

bool lesson_flag(const TomlValue& table, std::string_view key, bool otherwise = false) {
  return table.has(key) ? table[key].boolean() : otherwise;
}

LessonTuning read_lesson_tuning(const TomlValue& table) {
  LessonTuning tuning{.pace = table["pace"].fixed()};
  if (table.has("slip_deg")) tuning.slip_deg = table["slip_deg"].number();
  for (const TomlValue& move : table.items_of("moves"))
    tuning.moves.push_back({move["seconds"].fixed(), move["steer"].fixed(), move["pedal"].fixed(),
                            lesson_flag(move, "handbrake")});
  if (!tuning.moves.empty()) tuning.moves_before_m = table["moves_before_m"].fixed();
  return tuning;
}

}  // namespace

Lesson read_lesson(const TomlValue& table) {
  constexpr int max_calls = 100;
  Lesson lesson{.id = table["id"].text(),
                .name = table["road"]["name"].text(),
                .briefing = table["briefing"].text(),
                .car = table["car"].text(),
                .has_medals = lesson_flag(table, "has_medals", true),
                .shows_signs = lesson_flag(table, "shows_signs"),
                .prompts_braking = lesson_flag(table, "prompts_braking")};
  if (table.has("technique")) {
    lesson.technique = table["technique"].choice<Technique>();
    lesson.task = table["task"].text();
  }
  for (const TomlValue& tip : table.items_of("tips"))
    lesson.tips.push_back(
        {static_cast<std::size_t>(tip["call"].integer(0, max_calls)), tip["text"].text()});
  for (const content::Handling handling : all_of<content::Handling>())
    lesson.tunings[index_of(handling)] = read_lesson_tuning(table[name_of(handling)]);
  return lesson;
}

std::span<const Lesson> all_lessons() {
  static const std::vector<Lesson> lessons = [] {
    std::vector<Lesson> all;
    for (const TomlValue& table : TomlValue::from_asset("school.toml")["lesson"].items())
      all.push_back(read_lesson(table));
    return all;
  }();
  return lessons;
}

}  // namespace hairpin::game
