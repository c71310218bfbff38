#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "ai/driver.h"
#include "sim/vehicle/handling_model.h"
#include "support/test_rig.h"

namespace hairpin {

struct TestDrive {
  bool finished = false;
  double time_s = 0;
  int recoveries = 0, hits = 0;
  double mean_km_per_h = 0;
  double air_s = 0;
  int braking_points = 0;

  [[nodiscard]] bool beats(double other_s) const { return finished && time_s < other_s; }
};

using MakeDriver =
    std::function<std::unique_ptr<ai::Driver>(const content::Stage&, const sim::RaceSetup&, int)>;

/// Drives one car over a whole stage, for at most twenty minutes.
[[nodiscard]] inline TestDrive drive_through(const content::Stage& stage,
                                             const MakeDriver& make_driver,
                                             const sim::RaceSetup& race) {
  TestRig rig(stage, race);
  const auto driver = make_driver(stage, rig.race, 0);
  TestDrive test_drive;
  double peak_m_per_s = 0;
  for (bool slowing = false; rig.car().progress.is_running() && rig.time_s() < 1200;) {
    rig.hold(driver->drive(rig.state));
    test_drive.air_s +=
        std::ranges::any_of(sim::vehicle_output(rig.car()).wheels, &sim::WheelOutput::touching)
            ? 0
            : content::seconds_of_cs(rig.state.time_step.cs);
    // A braking point costs 20 km/h or more, and ends once the car has gained 10 again.
    const double change = rig.speed_m_per_s() - peak_m_per_s;
    const bool turns = slowing ? change > 2.8 : change < -5.6;
    if (turns || (slowing == (change < 0))) peak_m_per_s = rig.speed_m_per_s();
    test_drive.braking_points += turns && !slowing ? 1 : 0;
    slowing = slowing != turns;
  }
  test_drive.finished = rig.car().progress.finished;
  test_drive.time_s = rig.time_s() + content::seconds_of_cs(rig.car().progress.penalty_cs);
  test_drive.recoveries = rig.car().recovery.count;
  test_drive.hits = rig.car().impacts.count;
  test_drive.mean_km_per_h = to_double(stage.route.length_m) / test_drive.time_s * 3.6;
  return test_drive;
}

[[nodiscard]] inline TestDrive drive_through(const content::Stage& stage,
                                             const MakeDriver& make_driver = ai::make_autopilot) {
  return drive_through(stage, make_driver, race_on(stage));
}

/// Runs eight cars with random controls. Returns what went wrong, or an empty string.
[[nodiscard]] std::string soak(const content::Stage& stage, std::uint64_t seed, int car_minutes,
                               content::Handling handling = content::Handling::classic);

}  // namespace hairpin
