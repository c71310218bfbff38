#include "app/human_driver.h"

#include <cstdint>

#include "app/from_options.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::app {

namespace {

class HumanDriver : public ai::Driver {
 public:
  HumanDriver(input::PlayerInput& input, int player, const bool& autopilot,
              const content::Stage& stage, const sim::RaceSetup& race, int car)
      : input_(input),
        autopilot_(autopilot),
        ai_driver_(make_ai_driver(stage, race, car)),
        player_(player),
        car_(car),
        mirror_sign_(race.cheats.has(content::Cheat::mirror) ? -1 : 1),
        automatic_(race.entries[car].setup.automatic),
        handling_(race.handling()) {}

  sim::Controls drive(const sim::State& state) override {
    const sim::VehicleOutput vehicle = sim::vehicle_output(state.cars[car_]);
    sim::Controls own = input_.take_controls(player_, vehicle.gear, handling_);
    if (automatic_) own.gate = sim::Controls::no_gate;
    own.steer = static_cast<std::int16_t>(own.steer * mirror_sign_);
    if (!autopilot_) return own;
    constexpr Fixed upshift_revs = 0.98_fx, downshift_revs = 0.55_fx;
    sim::Controls controls = ai_driver_->drive(state);
    if (!automatic_ && state.step > 0 && !vehicle.shifting)
      controls.shift =
          static_cast<std::int8_t>((vehicle.revs > upshift_revs ? 1 : 0) -
                                   (vehicle.revs < downshift_revs && vehicle.gear > 1 ? 1 : 0));
    return controls;
  }

 private:
  input::PlayerInput& input_;
  const bool& autopilot_;
  std::unique_ptr<ai::Driver> ai_driver_;
  int player_, car_, mirror_sign_;
  bool automatic_;
  content::Handling handling_;
};

}  // namespace

std::unique_ptr<ai::Driver> make_human_driver(input::PlayerInput& input, int player,
                                              const bool& autopilot, const content::Stage& stage,
                                              const sim::RaceSetup& race, int car) {
  return std::make_unique<HumanDriver>(input, player, autopilot, stage, race, car);
}

}  // namespace hairpin::app
