#include "ai/driver.h"

#include <algorithm>
#include <utility>

#include "ai/deciding_driver.h"
#include "ai/mistakes.h"
#include "ai/path_follower.h"
#include "ai/rejoining.h"

namespace hairpin::ai {
namespace {

/// Drives alone against the clock, with analogue controls.
class RallyDriver : public DecidingDriver {
 public:
  RallyDriver(std::shared_ptr<const RacingLine> line, const sim::RaceSetup& race, int car,
              const DriverProfile& profile)
      : DecidingDriver(race),
        follower_(std::move(line), race, car, DriverTuning::quick(race.handling())),
        mistakes_(follower_, profile, race.laps),
        car_(car),
        pace_(std::clamp(profile.pace, DriverProfile::min_pace, 1_fx)) {}

 private:
  sim::Controls decide(const sim::State& state) override {
    const Observation car = Observation::of(state.cars[car_]);
    const DriveCommand command = mistakes_.command(follower_, car, {.pace = pace_});
    sim::Controls controls =
        rejoining_.command(follower_.line(), car, state, car_).value_or(command).analogue();
    controls.recover = rejoining_.needs_recovery();
    return controls;
  }

  PathFollower follower_;
  Mistakes mistakes_;
  Rejoining rejoining_;
  int car_;
  Fixed pace_;
};

}  // namespace

std::unique_ptr<Driver> make_autopilot(const content::Stage& stage, const sim::RaceSetup& race,
                                       int car) {
  return make_rival_driver(race, car, std::make_shared<RacingLine>(stage), {});
}

std::unique_ptr<Driver> make_branch_autopilot(const content::Stage& stage,
                                              const sim::RaceSetup& race, int car) {
  const content::Route route = stage.route.via_branches([](const content::Route&) { return true; });
  return make_rival_driver(race, car, std::make_shared<RacingLine>(stage, route), {});
}

std::unique_ptr<Driver> make_rival_driver(const sim::RaceSetup& race, int car,
                                          std::shared_ptr<const RacingLine> line,
                                          const DriverProfile& profile) {
  return std::make_unique<RallyDriver>(std::move(line), race, car, profile);
}

}  // namespace hairpin::ai
