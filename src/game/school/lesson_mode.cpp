#include "game/school/lesson_mode.h"

#include <utility>

#include "game/session.h"

namespace hairpin::game {

LessonMode::LessonMode(std::shared_ptr<const LessonCourse> course, const Crew& crew)
    : TimeTrial(std::vector{course->race_for(crew)}), course_(std::move(course)) {}

void LessonMode::commit(const Replay& run, bool counts, SaveData& save_data) {
  last_grade_ = course_->grade(run);
  last_run_counted_ = counts;
  if (!counts) last_grade_.medal.reset();
  if (!counts || !last_grade_.time_cs) return;
  const LessonBest result{course_->lesson().id, course_->handling(), *last_grade_.time_cs,
                          last_grade_.medal};
  save_data.profiles.change([&](Profiles& all) {
    keep_if_best(all.find_or_add(run.setup.entries.front().driver).lessons, result);
  });
}

LessonMode& start_lesson(Session& session, const Lesson& lesson) {
  const content::ContentProvider& provider = session.content_index.provider;
  const auto course = std::make_shared<const LessonCourse>(
      provider, lesson,
      std::make_shared<const content::Stage>(provider.load_stage(lesson.stage_id())),
      session.handling());
  auto mode = std::make_unique<LessonMode>(course, session.crew(0, false));
  LessonMode& started = *mode;
  // With no medal to win, a ghost would only tempt a newcomer to go too fast.
  if (lesson.has_medals) {
    session.start_mode(std::move(mode), course->demonstration());
  } else {
    session.start_mode_on(course->demonstration(), std::move(mode));
  }
  return started;
}

}  // namespace hairpin::game
