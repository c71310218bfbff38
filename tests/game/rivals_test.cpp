#include "game/modes/rivals.h"

#include <algorithm>
#include <deque>
#include <thread>
#include <vector>

#include "core/jobs.h"
#include "game/modes/disc_times.h"
#include "game/modes/field_simulation.h"
#include "game/modes/retirement_rule.h"
#include "game/modes/time_loss.h"
#include "game/replay/verify.h"
#include "import/content_registry.h"
#include "sim/step.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

using testing::ElementsAre;

class Rivals : public testing::Test {
 protected:
  Rivals() {
    straight.route.length_m = 200_fx;
    straight.route.splits_m = {100_fx, 200_fx};
  }

  std::vector<Timing> times_of(const content::Stage& stage, const RivalField& field,
                               const sim::RaceSetup& race = {}) {
    FieldSimulation simulation(registry, stage, field, race);
    simulation.finish();
    return simulation.timings();
  }
  /// Returns the name of the rival who has the best pace most often.
  static std::string favourite_on(const content::Stage& stage, content::Weather weather) {
    std::vector<int> wins(all_rivals().size());
    for (int seed = 0; seed < 200; ++seed) {
      const auto profiles = rival_profiles(
          stage, {.start_weather = weather, .finish_weather = weather}, field_of(15, {}, seed));
      ++wins[std::ranges::max_element(profiles, {}, &ai::DriverProfile::pace) - profiles.begin()];
    }
    return all_rivals()[std::ranges::max_element(wins) - wins.begin()].name;
  }
  static int best_cs(const std::vector<Timing>& timings) {
    return std::ranges::min(timings, &Timing::beats).time_cs();
  }

  importer::ContentRegistry registry;
  content::Stage straight = flat_stage(content::Surface::gravel);
};
using RivalsSlow = Rivals;

}  // namespace

TEST(Difficulty, IsANameOrANumberAndCountsAsTheLevelAtOrBelowIt) {
  EXPECT_EQ(ai::Difficulty::parse("Champion"), ai::Difficulty(100));
  EXPECT_EQ(ai::Difficulty::parse("0"), ai::Difficulty(ai::Level::novice));
  for (const char* bad : {"", "101", "-1", "5x", "50.5", "hard", "99999999999"})
    EXPECT_EQ(ai::Difficulty::parse(bad), std::nullopt) << bad;
  EXPECT_EQ(ai::Difficulty(49).level(), ai::Level::novice);
  EXPECT_EQ(ai::Difficulty(50).text(), "intermediate");
  EXPECT_EQ(ai::Difficulty(99).level(), ai::Level::expert);
  for (int number = 1; number <= ai::Difficulty::highest; ++number) {
    const ai::Difficulty difficulty(number);
    EXPECT_GT(difficulty.pace(), ai::Difficulty(number - 1).pace());
    EXPECT_EQ(ai::Difficulty::parse(difficulty.text()), difficulty);
  }
}

TEST_F(Rivals, TheBestOfTheDayHasTheDifficultysPaceAndFavouritesDependOnTheRoad) {
  const RivalField field = field_of(15, ai::Difficulty(63), 5);
  EXPECT_EQ(
      std::ranges::max(rival_profiles(straight, {}, field), {}, &ai::DriverProfile::pace).pace,
      field.difficulty.pace());
  const content::Stage tarmac = flat_stage(content::Surface::tarmac);
  EXPECT_EQ(favourite_on(straight, content::Weather::clear), "A. Halmekoski");
  EXPECT_EQ(favourite_on(straight, content::Weather::storm), "D. Carrowmore");
  EXPECT_EQ(favourite_on(tarmac, content::Weather::clear), "M. Aubrelle");
}

TEST_F(Rivals, DriveTheirOwnCarsOnTyresThatSuitThePlayersWeather) {
  const sim::RaceSetup rain{.conditions{.start_weather = content::Weather::rain,
                                        .finish_weather = content::Weather::storm}};
  straight.tyre = content::Tyre::dry_gravel;
  const FieldSimulation simulation(registry, straight, field_of(15, {}, 1), rain);
  for (std::size_t rival = 0; rival < 15; ++rival) {
    const sim::RaceSetup& race = simulation.entries()[rival].race;
    EXPECT_EQ(race.entries.at(0).car, all_rivals()[rival].car);
    EXPECT_EQ(race.entries[0].setup.tyre, content::Tyre::wet_gravel);
    EXPECT_EQ(race.conditions.finish_weather, content::Weather::storm);
  }
}

TEST_F(Rivals, ChangeToTheClassOfTheQuickestPlayerIfItIsNoMatchForTheirs) {
  const auto against = [&](const std::vector<Crew>& crews) {
    return rival_car_against(registry, crews, content::Handling::classic);
  };
  EXPECT_EQ(against({{"Ann", "kestrel"}}), "");
  EXPECT_EQ(against({{"Ann", "mistral"}}), "mistral");
  EXPECT_EQ(against({{"Ann", "tempesta"}}), "");
  EXPECT_EQ(against({{"Ann", "wren"}}), "wren");
  EXPECT_EQ(against({{"Ann", "wren"}, {"Bo", "lynx"}}), "");
}

TEST_F(Rivals, SlicesAThreadAndAllCoresGiveTheSameTimesAndNoSplitComesEarly) {
  const RivalField field = field_of(4, ai::Level::expert, 3);
  const std::vector<Timing> at_once = times_of(straight, field);
  ASSERT_EQ(at_once.size(), 4);
  {
    FieldSimulation threaded(registry, straight, field, {});
    for (; !threaded.is_finished(); std::this_thread::yield()) threaded.advance();
    EXPECT_EQ(threaded.timings(), at_once);
  }

  const std::deque<ReservedCore> no_threads(std::max(free_cores(), 0));
  constexpr int slice_steps = 20;
  FieldSimulation sliced(registry, straight, field, {});
  int frames = 0;
  for (; !sliced.is_finished(); ++frames) {
    for (const Timing& timing : sliced.timings())
      ASSERT_EQ(timing.splits_cs.size(), sliced.ready_splits());
    sliced.advance(slice_steps);
  }
  EXPECT_EQ(sliced.timings(), at_once);
  EXPECT_GT(frames * slice_steps,
            4 * best_cs(at_once) / content::time_step_of(content::Handling::classic).cs);

  FieldSimulation interrupted(registry, straight, field, {});
  for (int frame = 0; frame < frames / 2; ++frame) interrupted.advance(slice_steps);
  interrupted.finish();
  EXPECT_EQ(interrupted.timings(), at_once);
}

TEST_F(Rivals, ADiscsTimesAreKeptInterpolatedBetweenLevelsAndScaledForChampion) {
  for (std::size_t level = 0; level < 3; ++level) {
    for (int place = 0; place < 16; ++place) {
      const int time_cs = 20'000 - 2000 * static_cast<int>(level) + 500 * place;
      for (content::RivalRuns& runs : straight.rival_runs[level])
        runs.push_back({time_cs / 2, time_cs});
    }
  }
  const auto best_at = [&](ai::Difficulty difficulty) {
    return best_cs(times_of(straight, field_of(15, difficulty, 1)));
  };
  // The original's random error is 1.6% at Novice, and 0.66% at Expert.
  EXPECT_NEAR(best_at(ai::Level::novice), 20'000, 320);
  EXPECT_NEAR(best_at(ai::Difficulty(25)), 19'000, 304);
  EXPECT_NEAR(best_at(ai::Level::expert), 16'000, 106);
  EXPECT_NEAR(best_at(ai::Level::champion),
              16'000 * to_double(ai::Difficulty(ai::Level::expert).pace() /
                                 ai::Difficulty(ai::Level::champion).pace()),
              106);
}

TEST(TimeLoss, IsMeasuredAgainstTheDriversOwnPace) {
  std::vector<Timing> timings{{"quick", false, {1000, 3000, 4000}},
                              {"slow", false, {1300, 3900, 5200}},
                              {"spinner", false, {1100, 3900, 5000}},
                              {"steady", false, {1100, 3300, 4400}},
                              {"out", false, {1000, max_time_cs}}};
  note_time_losses(timings, [](std::size_t, std::size_t split) {
    return split == 1 ? Mishap::spin : Mishap::off;
  });
  EXPECT_EQ(std::ranges::count_if(timings, [](const Timing& timing) { return !timing.loss; }), 4);
  EXPECT_EQ(timings[2].loss, (TimeLoss{Mishap::spin, 600}));
}

TEST(SplitPosition, CountsOnlyThoseWhoReachedTheSplit) {
  const std::vector<Timing> others{
      {"a", false, {100, 200}}, {"b", false, {90, max_time_cs}}, {"c", false, {120, 260}}};
  const SplitPosition second = position_at(others, 1, 230).value();
  EXPECT_THAT((std::array{second.place, second.count, second.gap_cs}), ElementsAre(2, 3, 30));
  EXPECT_EQ(position_at(others, 0, 80).value().gap_cs, -10);
  EXPECT_FALSE(position_at(others, 2, 300).has_value());
}

TEST(Retiring, IsNeverBetterThanAnyFinishOrThanDrivingOnAtTheSlowestPace) {
  constexpr int length_m = 5000;
  Random random{8};
  for (int trial = 0; trial < 500; ++trial) {
    const int slowest_cs = random.between(6000, 60'000);
    const Stoppage stop{.at_m = random.between(0, length_m), .clock_cs = random.between(0, 90'000)};
    const std::vector<Standing> rows = with_retirements_timed(
        std::array<Timing, 3>{{{.driver = "out", .splits_cs{max_time_cs}, .retired = stop},
                               {"quick", false, {5000}},
                               {"slow", false, {slowest_cs}}}},
        length_m);
    const double driving_on_cs = stop.clock_cs + slowest_cs * (1 - 1.0 * stop.at_m / length_m);
    ASSERT_NEAR(rows[0].time_cs, std::max<double>(slowest_cs, driving_on_cs) + 12'000, 1);
    ASSERT_EQ(rows[2].time_cs, slowest_cs);
  }
}

TEST_F(RivalsSlow, TheBestTimeFollowsThePaceAndItsReplayVerifies) {
  const auto stage = std::make_shared<const content::Stage>(registry.load_stage("france-02"));
  const sim::RaceSetup race = race_on(*stage, "works-hatch", 1);
  TestRig rig(*stage, race);
  const auto autopilot = ai::make_autopilot(*stage, rig.race, 0);
  for (content::Events events; rig.car().progress.is_running(); events.clear())
    sim::step(*stage, rig.race, rig.state, std::array{autopilot->drive(rig.state)}, events);

  for (const ai::Difficulty difficulty : {ai::Level::novice, ai::Level::champion}) {
    FieldSimulation simulation(registry, *stage, field_of(15, difficulty, 2), race);
    simulation.finish();
    const std::vector<Timing> timings = simulation.timings();
    // A slower driver accelerates as hard as any, so the time grows less than the speeds fall.
    const double speed_ratio = rig.time_s() * 100 / best_cs(timings);
    EXPECT_GT(speed_ratio, to_double(difficulty.pace()) - 0.025);
    EXPECT_LT(speed_ratio, to_double(lerp(difficulty.pace(), 1_fx, 0.25_fx)) + 0.025);

    const auto best = std::ranges::min_element(timings, &Timing::beats) - timings.begin();
    const Replay replay = record_run(*stage, simulation.entries()[best]);
    EXPECT_EQ(replay.runs.at(0).finish_cs(), best_cs(timings));
    EXPECT_TRUE(verify(replay, ReplayAssets(replay, registry, stage)).valid);
  }
}

}  // namespace hairpin::game
