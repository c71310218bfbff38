#pragma once

#include <memory>

#include "game/modes/time_trial.h"
#include "game/school/lesson_course.h"

namespace hairpin::game {

class SaveData;
class Session;

/// One driver's tries at a lesson of the rally school.
class LessonMode : public TimeTrial {
 public:
  LessonMode(std::shared_ptr<const LessonCourse> course, const Crew& crew);

  [[nodiscard]] const std::shared_ptr<const LessonCourse>& course() const { return course_; }
  /// Grades a run that has ended. Its time and medal are saved if it `counts`.
  void commit(const Replay& run, bool counts, SaveData& save_data);
  [[nodiscard]] const LessonGrade& last_grade() const { return last_grade_; }
  [[nodiscard]] bool last_run_counted() const { return last_run_counted_; }

 private:
  std::shared_ptr<const LessonCourse> course_;
  LessonGrade last_grade_;
  bool last_run_counted_ = true;
};

/// Makes a lesson the session's mode, for its first driver and their handling model.
LessonMode& start_lesson(Session& session, const Lesson& lesson);

}  // namespace hairpin::game
