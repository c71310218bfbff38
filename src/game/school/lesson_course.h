#pragma once

#include <memory>
#include <optional>

#include "content/content_provider.h"
#include "game/medal_tier.h"
#include "game/modes/race_config.h"
#include "game/race.h"
#include "game/school/driving_fault.h"

namespace hairpin::game {

/// How one try at a lesson went.
struct LessonGrade {
  std::optional<int> time_cs;  ///< It is empty if the car did not finish.
  std::optional<MedalTier> medal;
  bool used_technique = false;
  bool was_clean = false;  ///< There was no hit, spin, recovery or trip off the road.
  /// What matters most of all that went wrong. It is empty after a run that won the best medal.
  std::optional<DrivingFault> fault;
};

/// A lesson in one handling model, with its demonstration and the medal times that follow from it.
class LessonCourse {
 public:
  /// Borrows the provider and the lesson, whose road `stage` must be. It simulates the
  /// demonstration.
  LessonCourse(const content::ContentProvider& provider, const Lesson& lesson,
               std::shared_ptr<const content::Stage> stage, content::Handling handling);

  [[nodiscard]] const Lesson& lesson() const { return lesson_; }
  [[nodiscard]] const std::shared_ptr<const content::Stage>& stage() const { return stage_; }
  [[nodiscard]] content::Handling handling() const { return handling_; }
  [[nodiscard]] const std::shared_ptr<const Replay>& demonstration() const {
    return demonstration_;
  }
  [[nodiscard]] MedalTimes medal_times_cs() const;

  /// The race is in the school's car, whichever the crew has.
  [[nodiscard]] RaceConfig race_for(Crew crew) const;
  /// Simulates a whole run. It gives up after five minutes.
  [[nodiscard]] Replay record(const Race::DriverFactory& driver, content::Aids aids) const;
  /// Bronze needs only its time. The other medals also need the technique, and a clean run.
  [[nodiscard]] LessonGrade grade(const Replay& replay) const;

  /// Returns the tip for a car at that distance, or null if there is none.
  [[nodiscard]] const Lesson::Tip* tip_at(float at_m) const;
  /// Returns true if the lesson prompts for it, and a car should brake now for the bend ahead.
  [[nodiscard]] bool calls_for_braking(float at_m, float m_per_s) const;

 private:
  const content::ContentProvider& provider_;
  const Lesson& lesson_;
  std::shared_ptr<const content::Stage> stage_;
  content::Handling handling_;
  std::shared_ptr<const Replay> demonstration_;
  DrivingLog demonstration_log_;
};

}  // namespace hairpin::game
