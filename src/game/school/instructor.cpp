#include "game/school/instructor.h"

#include <algorithm>
#include <optional>

#include "ai/deciding_driver.h"
#include "ai/path_follower.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::game {
namespace {

class Instructor : public ai::DecidingDriver {
 public:
  Instructor(const Lesson& lesson, const content::Stage& stage, const sim::RaceSetup& race, int car)
      : DecidingDriver(race),
        technique_(lesson.technique),
        tuning_(lesson.tuning(race.handling())),
        ahead_(stage.route.notes),
        follower_(std::make_shared<const ai::RacingLine>(stage), race, car,
                  ai::DriverTuning::quick(race.handling())),
        car_(car) {}

 private:
  sim::Controls decide(const sim::State& state) override {
    const sim::CarState& car = state.cars[car_];
    ai::DriveCommand command = follower_.command(ai::Observation::of(car), {.pace = tuning_.pace});
    // The handbrake would be a distraction in a lesson that is about something else.
    command.handbrake = false;
    if (technique_ == Technique::jump && is_in_the_air(car)) command = {.pedal = 1_fx};
    return move_at(car.progress.at_m).value_or(command).analogue();
  }

  static bool is_in_the_air(const sim::CarState& car) {
    return std::ranges::none_of(sim::vehicle_output(car).wheels, &sim::WheelOutput::touching);
  }

  std::optional<ai::DriveCommand> move_at(Fixed at_m) {
    for (; !ahead_.empty() && at_m >= ahead_.front().at_m - tuning_.moves_before_m;
         ahead_ = ahead_.subspan(1)) {
      if (ahead_.front().side == content::Side::none) continue;
      turn_ = ahead_.front().side == content::Side::left ? 1 : -1;
      decisions_ = 0;
    }
    if (turn_ == 0) return std::nullopt;
    Fixed since_s = Fixed::ratio(decisions_++, ai::decisions_per_second);
    for (const LessonTuning::Move& move : tuning_.moves) {
      if (since_s < move.seconds)
        return ai::DriveCommand{move.steer * turn_, move.pedal, move.handbrake};
      since_s -= move.seconds;
    }
    return std::nullopt;
  }

  Technique technique_;
  const LessonTuning& tuning_;
  std::span<const content::PaceNote> ahead_;  ///< The calls whose moves have not begun.
  ai::PathFollower follower_;
  int car_;
  int turn_ = 0;       ///< It is 1 for a bend to the left, and -1 for one to the right.
  int decisions_ = 0;  ///< They count from the start of the moves.
};

}  // namespace

std::unique_ptr<ai::Driver> make_instructor(const Lesson& lesson, const content::Stage& stage,
                                            const sim::RaceSetup& race, int car) {
  return std::make_unique<Instructor>(lesson, stage, race, car);
}

}  // namespace hairpin::game
