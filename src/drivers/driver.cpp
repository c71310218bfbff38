#include "drivers/driver.h"

namespace hairpin {
namespace {
struct Parked : Driver {
  Controls drive(const State& /*state*/) override { return {}; }
};
}  // namespace

std::unique_ptr<Driver> make_autopilot(const Stage& /*stage*/, const RaceSetup& /*race*/,
                                       int /*car*/) {
  return std::make_unique<Parked>();
}
std::unique_ptr<Driver> make_keys_driver(const Stage& stage, const RaceSetup& race, int car) {
  return make_autopilot(stage, race, car);
}

}  // namespace hairpin
