#include "game/school/lesson_course.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/math/floats.h"
#include "game/race_session.h"
#include "game/school/instructor.h"

namespace hairpin::game {

LessonCourse::LessonCourse(const content::ContentProvider& provider, const Lesson& lesson,
                           std::shared_ptr<const content::Stage> stage, content::Handling handling)
    : provider_(provider),
      lesson_(lesson),
      stage_(std::move(stage)),
      handling_(handling),
      demonstration_(std::make_shared<const Replay>(
          record(std::bind_front(make_instructor, std::cref(lesson)), content::computer_aids))),
      demonstration_log_(*stage_, *demonstration_) {}

MedalTimes LessonCourse::medal_times_cs() const {
  constexpr int rounding_cs = 10;
  const int shown_cs = demonstration_->runs.front().finish_cs().value_or(0);
  const auto share = [shown_cs](int percent) {
    return (shown_cs * percent / 100 + rounding_cs - 1) / rounding_cs * rounding_cs;
  };
  return {share(150), share(125), share(110), shown_cs};
}

RaceConfig LessonCourse::race_for(Crew crew) const {
  crew.car = lesson_.car;
  RaceConfig config = Party{.crews{crew}, .handling = handling_}.race_config(lesson_.stage_id(), 0);
  config.race.damage = false;
  config.own_weather = true;
  config.sets_records = false;
  return config;
}

Replay LessonCourse::record(const Race::DriverFactory& driver, content::Aids aids) const {
  constexpr int longest_cs = 300 * content::cs_per_s;
  RaceConfig config = race_for({.driver = tr_noop("Instructor")});
  config.starters.front().setup.aids = aids;
  RaceSession session(provider_, stage_, config, driver);
  Race& race = session.race;
  race.is_recording = true;
  for (race.start(); !session.is_over() && race.state().time_cs() < longest_cs;) race.step();
  return race.replay();
}

LessonGrade LessonCourse::grade(const Replay& replay) const {
  const DrivingLog log(*stage_, replay);
  const RunComparison runs{stage_->route.notes, log, demonstration_log_};
  const std::optional<DrivingFault> incident = find_incident(runs);
  const std::optional<DrivingFault> missed =
      find_missed_technique(runs, lesson_.technique, lesson_.tuning(handling_).slip_deg);
  LessonGrade grade{.time_cs = replay.runs.front().finish_cs(),
                    .used_technique = !missed,
                    .was_clean = !incident};
  if (grade.time_cs && lesson_.has_medals)
    grade.medal = medal_for(medal_times_cs(), *grade.time_cs);
  if (grade.medal && (missed || incident)) grade.medal = MedalTier::bronze;
  // A crash explains a technique that was missed at the same call or later, unless the driver
  // never tried it.
  const bool never_tried = missed && (missed->kind == DrivingFault::Kind::no_handbrake ||
                                      missed->kind == DrivingFault::Kind::no_flick);
  grade.fault = incident ? incident : missed;
  if (incident && missed && grade.time_cs &&
      (never_tried || missed->call.at_m < incident->call.at_m))
    grade.fault = missed;
  if (!grade.fault && grade.time_cs > medal_times_cs().back()) grade.fault = find_time_loss(runs);
  return grade;
}

const Lesson::Tip* LessonCourse::tip_at(float at_m) const {
  constexpr float start_m = 30;
  const std::vector<content::PaceNote>& calls = stage_->route.notes;
  const auto passed = std::ranges::count_if(
      calls, [at_m](const content::PaceNote& call) { return end_of_call_m(call) <= at_m; });
  const std::size_t next = at_m < start_m ? 0 : passed + 1;
  const auto tip = std::ranges::find(lesson_.tips, next, &Lesson::Tip::call);
  return tip == lesson_.tips.end() ? nullptr : &*tip;
}

bool LessonCourse::calls_for_braking(float at_m, float m_per_s) const {
  // The prompt comes early by a newcomer's reaction time, and by the time that a key takes to bite.
  constexpr float lead_s = 0.7F;
  const float braking_m_per_s2 = handling_ == content::Handling::classic ? 10 : 4.5F;
  if (!lesson_.prompts_braking) return false;
  return std::ranges::any_of(stage_->route.notes, [&](const content::PaceNote& call) {
    const float entry_m = to_float(call.at_m);
    if (call.grade <= content::PaceNote::Grade::six || entry_m < at_m) return false;
    const float safe_m_per_s = demonstration_log_.at(entry_m).m_per_s;
    const float room_m = std::max(entry_m - at_m - m_per_s * lead_s, 0.0F);
    return m_per_s * m_per_s > safe_m_per_s * safe_m_per_s + 2 * braking_m_per_s2 * room_m;
  });
}

}  // namespace hairpin::game
