#include <map>

#include "game/save/lesson_best.h"
#include "game/school/instructor.h"
#include "import/content_registry.h"
#include "sim/vehicle/handling_model.h"
#include "support/school_pupils.h"
#include "support/testing.h"
#include "ui/school/verdict.h"

namespace hairpin::game {

using testing::HasSubstr;

/// Drives the lessons with scripted pupils, in each handling model.
class SchoolSlow : public testing::TestWithParam<content::Handling> {
 protected:
  static LessonCourse course_of(std::string_view id) {
    static const importer::ContentRegistry registry;
    static std::map<std::string, std::shared_ptr<const content::Stage>> stages;
    const Lesson& lesson = *std::ranges::find(all_lessons(), id, &Lesson::id);
    auto& stage = stages[lesson.id];
    if (!stage) stage = std::make_shared<content::Stage>(registry.load_stage(lesson.stage_id()));
    return {registry, lesson, stage, GetParam()};
  }
  static LessonGrade on_keys(const LessonCourse& course, const Habit& habit = [](auto&, auto&) {}) {
    return course.grade(course.record(with_habit(ai::make_keys_driver, habit), content::all_aids));
  }
  /// Drives as the instructor does, but for one habit.
  static LessonGrade imitating(const LessonCourse& course, const Habit& habit) {
    return course.grade(course.record(
        with_habit(std::bind_front(make_instructor, std::cref(course.lesson())), habit),
        content::computer_aids));
  }
  static std::string verdict_on(const LessonCourse& course, const LessonGrade& grade) {
    return ui::verdict_text(course, grade, ui::Units::metric);
  }
};

INSTANTIATE_TEST_SUITE_P(Each, SchoolSlow, testing::ValuesIn(all_of<content::Handling>()));

TEST_P(SchoolSlow, EveryDemonstrationIsCleanAndShowsItsTechniqueAndFullThrottleIsNoMatchForIt) {
  ASSERT_GT(all_lessons().size(), 10);
  for (const Lesson& lesson : all_lessons()) {
    SCOPED_TRACE(lesson.id);
    const LessonCourse course = course_of(lesson.id);
    const LessonGrade shown = course.grade(*course.demonstration());
    EXPECT_TRUE(shown.time_cs && shown.was_clean && shown.used_technique)
        << verdict_on(course, shown);
    for (const Lesson::Tip& tip : lesson.tips)
      EXPECT_LE(tip.call, course.stage()->route.notes.size() + 1);
    if (!lesson.has_medals) continue;
    EXPECT_EQ(shown.medal, MedalTier::platinum);
    EXPECT_GE(on_keys(course).medal, MedalTier::bronze);
    // A run that is too slow for any medal need not be driven to its end.
    const Habit flat_out = [last_cs = course.medal_times_cs().front()](auto& state,
                                                                       auto& controls) {
      hold_full_throttle(state, controls);
      controls.retire = state.time_cs() > last_cs;
    };
    EXPECT_LE(on_keys(course, flat_out).medal, MedalTier::bronze);
    EXPECT_LE(imitating(course, flat_out).medal, MedalTier::bronze);
  }
}

TEST_P(SchoolSlow, ATimidDriverOnKeysPassesTheFirstLessonAndOneWhoNeverBrakesFails) {
  const LessonCourse course = course_of(all_lessons()[1].id);
  EXPECT_EQ(on_keys(course, drive_timidly).medal, MedalTier::bronze);
  const LessonGrade reckless = on_keys(course, hold_full_throttle);
  EXPECT_FALSE(reckless.medal);
  EXPECT_THAT(verdict_on(course, reckless), HasSubstr("You never braked for the TWO LEFT"));
}

TEST_P(SchoolSlow, ADriverWhoBrakesOnlyWhenPromptedStaysOnTheRoad) {
  for (const char* id : {"first-drive", "braking"}) {
    const LessonCourse course = course_of(id);
    const LessonGrade grade = on_keys(course, braking_when_prompted(course));
    EXPECT_TRUE(grade.time_cs && grade.was_clean) << verdict_on(course, grade);
  }
}

TEST_P(SchoolSlow, TheVerdictSaysWhetherTheBrakingWasLateOrEarly) {
  const LessonCourse course = course_of("braking");
  const Fixed bend_m = course.stage()->route.notes.front().at_m;
  const Habit late = [bend_m](const sim::State& state, sim::Controls& controls) {
    if (state.cars[0].progress.at_m < bend_m - 10_fx) hold_full_throttle(state, controls);
  };
  EXPECT_THAT(verdict_on(course, imitating(course, late)), HasSubstr("too late for the TWO LEFT"));
  const Habit early = [bend_m](const sim::State& state, sim::Controls& controls) {
    const sim::CarState& car = state.cars[0];
    if (car.progress.at_m > 70_fx && car.progress.at_m < bend_m &&
        length(car.body.velocity) > 18_fx)
      controls = {.steer = controls.steer, .brake = sim::Controls::full};
  };
  EXPECT_THAT(verdict_on(course, imitating(course, early)),
              HasSubstr("too early for the TWO LEFT"));
}

TEST_P(SchoolSlow, AQuickRunWithoutTheTechniqueIsToldSoAndGetsOnlyBronze) {
  for (const auto& [id, words] : {std::pair{"handbrake", "never used the handbrake"},
                                  {"flick", "did not swing the car away"},
                                  {"slides", " slid"}}) {
    const LessonCourse course = course_of(id);
    const LessonGrade grade = on_keys(course);
    EXPECT_LT(grade.time_cs, course.medal_times_cs()[index_of(MedalTier::silver)]);
    EXPECT_EQ(grade.medal, MedalTier::bronze);
    EXPECT_THAT(verdict_on(course, grade), HasSubstr(words));
  }
}

TEST_P(SchoolSlow, EachTechniqueCanWinSilverOnKeysWithEveryAidOn) {
  using enum content::Handling;
  struct Presses {
    const char* lesson;
    content::Handling handling;
    LessonTuning keys;
  };
  const std::vector<Presses> tries{
      {"slides",
       classic,
       {.moves{{0.06_fx, 1_fx, 0_fx}, {0.5_fx, 0_fx, 1_fx}, {0.36_fx, 1_fx, 1_fx}},
        .moves_before_m = -6_fx}},
      {"slides",
       simulation,
       {.moves{{0.64_fx, 1_fx, 0_fx}, {1.08_fx, 1_fx, 1_fx}, {0.28_fx, 1_fx, 1_fx}},
        .moves_before_m = -17_fx}},
      {"handbrake",
       classic,
       {.moves{{0.1_fx, 1_fx, 0_fx}, {0.28_fx, 1_fx, 0_fx, true}, {0.12_fx, -1_fx, 1_fx}},
        .moves_before_m = 2_fx}},
      {"handbrake",
       simulation,
       {.moves{{0.26_fx, 1_fx, 0_fx}, {0.4_fx, 1_fx, 0_fx, true}, {0.52_fx, 0_fx, 1_fx}},
        .moves_before_m = -6_fx}},
      {"flick",
       classic,
       {.moves{{0.32_fx, -1_fx, -1_fx}, {0.94_fx, 1_fx, 0_fx}, {0.68_fx, -1_fx, 1_fx}},
        .moves_before_m = 42_fx}},
      {"flick",
       simulation,
       {.moves{{0.34_fx, -1_fx, -1_fx}, {0.66_fx, 1_fx, 0_fx}, {0.28_fx, 1_fx, 1_fx}},
        .moves_before_m = 45_fx}},
  };
  for (const Presses& presses : tries) {
    if (presses.handling != GetParam()) continue;
    const LessonCourse course = course_of(presses.lesson);
    const LessonGrade grade = on_keys(course, pressing_keys(course.stage()->route, presses.keys));
    EXPECT_GE(grade.medal, MedalTier::silver) << verdict_on(course, grade);
  }
}

TEST_P(SchoolSlow, BrakingInTheAirIsNoticed) {
  const LessonCourse course = course_of("jumps");
  const Habit panics = [](const sim::State& state, sim::Controls& controls) {
    if (std::ranges::none_of(sim::vehicle_output(state.cars[0]).wheels,
                             &sim::WheelOutput::touching))
      controls = {.brake = sim::Controls::full};
  };
  EXPECT_THAT(verdict_on(course, imitating(course, panics)), HasSubstr("braked in the air"));
}

TEST(LessonBests, KeepTheBestTimeAndTheBestMedalOfEachHandlingModel) {
  using enum content::Handling;
  std::vector<LessonBest> bests;
  keep_if_best(bests, {"flick", classic, 2100, MedalTier::gold});
  keep_if_best(bests, {"flick", classic, 1900, MedalTier::bronze});
  keep_if_best(bests, {"flick", classic, 5000});
  EXPECT_FALSE(find_lesson_best(bests, "flick", simulation));
  const LessonBest best = find_lesson_best(bests, "flick", classic).value_or(LessonBest());
  EXPECT_EQ(best.time_cs, 1900);
  EXPECT_EQ(best.medal, MedalTier::gold);
}

}  // namespace hairpin::game
