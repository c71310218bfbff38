#include "game/trial/medal_runs.h"

#include <numeric>

#include "core/jobs.h"
#include "game/race.h"
#include "game/replay/verify.h"
#include "game/trial/time_comparison.h"
#include "import/content_registry.h"
#include "support/scripted_drivers.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

/// Brakes hard for a second from one place on, and is otherwise the autopilot.
class HesitantDriver : public ai::Driver {
 public:
  HesitantDriver(std::unique_ptr<ai::Driver> autopilot, Fixed at_m)
      : autopilot_(std::move(autopilot)), at_m_(at_m) {}

  sim::Controls drive(const sim::State& state) override {
    sim::Controls controls = autopilot_->drive(state);
    if (state.cars[0].progress.at_m < at_m_ || braked_cs_ >= 100) return controls;
    braked_cs_ += state.time_step.cs;
    return {.steer = controls.steer, .brake = sim::Controls::full};
  }

 private:
  std::unique_ptr<ai::Driver> autopilot_;
  Fixed at_m_;
  int braked_cs_ = 0;
};

class TrialSlow : public testing::Test {
 protected:
  [[nodiscard]] sim::RaceSetup kestrel_race() const {
    sim::RaceSetup race = race_on(*stage);
    race.entries[0].car = "kestrel";
    race.entries[0].spec = registry.load_car("kestrel").spec;
    return race;
  }
  [[nodiscard]] MedalTimes times_of(const sim::RaceSetup& race) const {
    MedalRuns runs(stage, race);
    runs.finish();
    return runs.times_cs().value_or(MedalTimes());
  }
  [[nodiscard]] Replay recorded(const Race::DriverFactory& driver) const {
    Race race(*stage, kestrel_race(), driver);
    race.is_recording = true;
    for (race.start(); race.phase(0) != Phase::results;) race.step();
    return race.replay();
  }

  importer::ContentRegistry registry;
  std::shared_ptr<const content::Stage> stage =
      std::make_shared<const content::Stage>(registry.load_stage("finland-02"));
};

}  // namespace

TEST(MedalTiers, AnEqualTimeWinsAndAHundredthMoreDoesNot) {
  constexpr MedalTimes times{400, 300, 200, 100};
  EXPECT_EQ(medal_for(times, 401), std::nullopt);
  EXPECT_EQ(medal_for(times, 400), MedalTier::bronze);
  EXPECT_EQ(medal_for(times, 201), MedalTier::silver);
  EXPECT_EQ(medal_for(times, 1), MedalTier::platinum);
}

TEST_F(TrialSlow, KeysWinBronzeAndNeverBrakingWinsNoGold) {
  const MedalTimes times = times_of(kestrel_race());
  for (std::size_t tier = 1; tier < times.size(); ++tier)
    EXPECT_LT(times[tier], times[tier - 1] * 0.97);
  EXPECT_TRUE(drive_through(*stage, ai::make_keys_driver).beats(times[0] / 100.0));
  EXPECT_FALSE(best_never_braking_drive(*stage).beats(times[2] / 100.0));
}

TEST_F(TrialSlow, AMedalsTimeIsARunThatVerifiesHoweverTheWorkIsDivided) {
  sim::RaceSetup race = kestrel_race();
  const MedalTimes at_once = times_of(race);
  race.entries[0].setup.tyre = content::Tyre::dry_tarmac;
  const std::vector<ReservedCore> all_cores(std::max(free_cores(), 0));
  MedalRuns sliced(stage, race);
  int frames = 0;
  for (; !sliced.is_finished(); ++frames) sliced.advance();
  EXPECT_GT(frames, 30);
  EXPECT_EQ(sliced.times_cs(), at_once) << "the player's tyres must not change them";
  const Replay& gold = *sliced.run(MedalTier::gold);
  EXPECT_EQ(gold.runs[0].finish_cs(), at_once[2]);
  EXPECT_EQ(verify(gold, ReplayAssets(gold, registry, stage)).reason, "");
}

TEST_F(TrialSlow, RainMakesEveryMedalSlower) {
  sim::RaceSetup race = kestrel_race();
  const MedalTimes dry = times_of(race);
  race.conditions.start_weather = race.conditions.finish_weather = content::Weather::storm;
  const MedalTimes wet = times_of(race);
  for (std::size_t tier = 0; tier < dry.size(); ++tier) EXPECT_GT(wet[tier], dry[tier]);
}

TEST_F(TrialSlow, ATraceKeepsAStopThatCoversNoDistance) {
  Replay run = recorded(ai::make_autopilot);
  auto& poses = run.runs[0].poses;
  const std::size_t middle = poses.size() / 2;
  Pose stopped = unpack(poses[middle]);
  const float at_m = to_double(stopped.at_m);
  EXPECT_GT(RunTrace(stage->route, run, 0).slowest_m_per_s(at_m - 20, at_m + 20), 5);
  stopped.velocity = {};
  poses[middle + 1] = pack(stopped);
  EXPECT_EQ(RunTrace(stage->route, run, 0).slowest_m_per_s(at_m - 20, at_m + 20), 0);
}

TEST_F(TrialSlow, AComparisonFindsTheCornerWhereADriverBraked) {
  const content::Route& route = stage->route;
  const content::PaceNote& corner = *std::ranges::find_if(route.notes, [](const auto& note) {
    return note.at_m > 1000_fx && note.side != content::Side::none && note.length_m > 50_fx;
  });
  const Replay clean = recorded(ai::make_autopilot);
  const Replay slow = recorded([&](const content::Stage& on, const sim::RaceSetup& race, int car) {
    return std::make_unique<HesitantDriver>(ai::make_autopilot(on, race, car), corner.at_m);
  });
  const TimeComparison comparison(route, 1, {route, slow, 0}, {route, clean, 0});
  EXPECT_EQ(comparison.gap_cs(), slow.runs[0].splits_cs.back() - clean.runs[0].splits_cs.back());
  EXPECT_EQ(std::accumulate(comparison.sectors.begin(), comparison.sectors.end(), 0,
                            [](int sum, const Sector& sector) { return sum + sector.gap_cs; }),
            comparison.gap_cs());
  const Sector& worst = comparison.sectors[comparison.by_loss().front()];
  EXPECT_EQ(worst.corner_m, to_double(corner.at_m));
  EXPECT_THAT(content::text_of(corner), testing::EndsWith(worst.call));
  EXPECT_GT(worst.gap_cs, 30);
  EXPECT_EQ(worst.number, comparison.by_loss().front());
  for (const Sector& sector : std::span(comparison.sectors).subspan(1))
    EXPECT_THAT(std::ranges::count(sector.corner, ' '), testing::Le(2)) << sector.corner;
  EXPECT_EQ(comparison.gap_cs_at(worst.from_m), 0);
  // The timing lines measure the same thing in another way.
  for (std::size_t split = 0; split < route.splits_m.size(); ++split)
    EXPECT_NEAR(comparison.own.clock_cs_at(to_double(route.splits_m[split])),
                slow.runs[0].splits_cs[split], 2);
}

TEST_F(TrialSlow, APenaltyIsChargedWhereItWasGiven) {
  const Replay clean = recorded(ai::make_autopilot);
  Replay penalised = clean;
  penalised.runs[0].penalties.push_back({3000, 1000});
  penalised.runs[0].splits_cs[clean.runs[0].splits_cs.size() - 1] += 1000;
  const content::Route& route = stage->route;
  const TimeComparison comparison(route, 1, {route, penalised, 0}, {route, clean, 0});
  const Sector& worst = comparison.sectors[comparison.by_loss().front()];
  EXPECT_NEAR(worst.gap_cs, 1000, 1);
  EXPECT_LT(comparison.own.race_cs_at(worst.from_m), 3000);
  EXPECT_GE(comparison.own.race_cs_at(worst.to_m), 3000);
}

}  // namespace hairpin::game
