#include "game/braking_line.h"

#include "game/race.h"
#include "import/content_registry.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

class BrakingLineSlow : public testing::Test {
 protected:
  static const content::Stage& stage() {
    static const content::Stage loaded = importer::ContentRegistry().load_stage("france-03");
    return loaded;
  }
  static sim::RaceSetup race_with(content::Tyre tyre, content::Weather weather = {}) {
    sim::RaceSetup race = race_on(stage());
    race.entries[0].setup.tyre = tyre;
    race.conditions.start_weather = race.conditions.finish_weather = weather;
    return race;
  }
  /// Counts the marks that are seen from places all along the stage.
  static std::ptrdiff_t count_marks(const sim::RaceSetup& race, float m_per_s,
                                    view::PedalAdvice advice,
                                    BrakingLineChoice choice = BrakingLineChoice::full) {
    const BrakingLine line(stage(), race, 1);
    std::ptrdiff_t count = 0;
    for (int at_m = 0; at_m < stage().route.length_m.floor(); at_m += 50)
      count += std::ranges::count(
          line.marks(0, {.velocity{0, 0, m_per_s}, .at_m = static_cast<float>(at_m)}, choice),
          advice, &view::BrakingMark::advice);
    return count;
  }
};

TEST_F(BrakingLineSlow, AsksForMoreBrakingAtSpeedInTheRainAndOnTheWrongTyres) {
  using enum view::PedalAdvice;
  const sim::RaceSetup dry = race_with(content::Tyre::dry_tarmac);
  const std::ptrdiff_t bars = count_marks(dry, 18, brake);
  EXPECT_EQ(count_marks(dry, 4, brake), 0);
  EXPECT_GT(bars, 0);
  EXPECT_GT(count_marks(dry, 18, lift), 0);
  EXPECT_GT(count_marks(race_with(content::Tyre::dry_tarmac, content::Weather::storm), 18, brake),
            bars);
  EXPECT_GT(count_marks(race_with(content::Tyre::studded), 18, brake), bars);

  EXPECT_EQ(count_marks(dry, 18, brake, BrakingLineChoice::corners), bars);
  EXPECT_LT(count_marks(dry, 18, accelerate, BrakingLineChoice::corners),
            count_marks(dry, 18, accelerate));
  EXPECT_EQ(count_marks(dry, 18, brake, BrakingLineChoice::off), 0);
}

/// The autopilot steers, and the pedals do only what the nearest mark says.
struct ObedientDriver : ai::Driver {
  sim::Controls drive(const sim::State& state) override {
    sim::Controls controls = steering->drive(state);
    controls.throttle = sim::Controls::full_if(*advice == view::PedalAdvice::accelerate);
    controls.brake = sim::Controls::full_if(*advice == view::PedalAdvice::brake);
    return controls;
  }
  std::unique_ptr<ai::Driver> steering;
  const view::PedalAdvice* advice = nullptr;
};

TEST_F(BrakingLineSlow, ADriverWhoObeysItFinishesUnharmedInBothModels) {
  const sim::RaceSetup classic = race_with(content::Tyre::dry_tarmac);
  for (const sim::RaceSetup& setup : {classic, in_simulation(classic, content::all_aids)}) {
    view::PedalAdvice advice{};
    Race race(stage(), setup, [&](const content::Stage& on, const sim::RaceSetup& with, int car) {
      auto driver = std::make_unique<ObedientDriver>();
      driver->steering = ai::make_autopilot(on, with, car);
      driver->advice = &advice;
      return driver;
    });
    const BrakingLine line(stage(), setup, 1);
    const view::CarView& car = race.view().cars[0];
    for (race.start(); car.is_running() && race.view().time_cs < 60'000; race.step()) {
      const std::vector<view::BrakingMark> marks = line.marks(0, car, BrakingLineChoice::full);
      if (!marks.empty()) advice = marks.front().advice;
    }
    SCOPED_TRACE(name_of(setup.handling()));
    EXPECT_TRUE(car.finished);
    EXPECT_EQ(car.penalty_cs, 0);
    EXPECT_LT(car.damage.overall(), 0.02_fx);
  }
}

}  // namespace
}  // namespace hairpin::game
