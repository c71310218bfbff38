#include "ai/driver.h"
#include "game/modes/arcade.h"
#include "game/modes/challenge.h"
#include "game/modes/championship.h"
#include "game/modes/prizes.h"
#include "game/modes/rivals.h"
#include "game/race_session.h"
#include "import/content_registry.h"
#include "sim/step.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

using testing::ElementsAre;

/// Gives the modes made-up times, because their rules do not depend on how a time came about.
class Rules : public testing::Test {
 protected:
  Rules() {
    road.route.length_m = 200_fx;
    road.route.splits_m = {100_fx, 200_fx};
  }

  /// Returns times from 15 s upwards, which grow by 0.1 s with each run.
  static std::vector<Timing> times_for(const RivalField& field) {
    std::vector<Timing> timings;
    for (int run = 0; run < field.runs_each; ++run) {
      for (const std::size_t rival : field.rivals)
        timings.push_back(
            {all_rivals()[rival].name, false, {100, 1500 + 10 * static_cast<int>(timings.size())}});
    }
    return timings;
  }
  /// Reports a race in which each player takes `person_cs` and each AI car takes 20 s. A player
  /// with no time retires half way.
  Report drive(GameMode& game_mode, int person_cs, const content::Damage& damage = {}) {
    while (game_mode.visit() != nullptr) game_mode.end_visit();
    const RaceConfig config = game_mode.next_race();
    Outcome outcome;
    for (const Starter& starter : config.starters) {
      Timing timing{starter.driver, starter.is_human, {100, starter.is_human ? person_cs++ : 2000}};
      if (!timing.finished()) timing.retired = {content::Retirement::engine, 100, 500};
      outcome.push_back({timing, static_cast<int>(outcome.size()) + 1, damage});
    }
    return game_mode.apply_outcome(road, outcome, times_for(config.field));
  }
  static Party party_of(int people) {
    Party party;
    for (int person = 1; person <= people; ++person)
      party.crews.push_back({fmt::format("P{}", person), "kestrel"});
    return party;
  }
  static content::Damage ruin() {
    content::Damage damage;
    damage.parts.fill(1_fx);
    damage.hits.push_back({.strength = 200});
    return damage;
  }

  static constexpr int unbeatable_cs = 200, hopeless_cs = 9000;
  importer::ContentRegistry registry;
  content::Stage road = flat_stage(content::Surface::gravel);
};

}  // namespace

TEST_F(Rules, ARallyHas4Or8Or10StagesWithServiceAfterEverySecondAndBeforeASuperSpecial) {
  for (const auto& [difficulty, stages] :
       {std::pair{ai::Level::novice, 4}, {ai::Level::intermediate, 8}, {ai::Level::expert, 10}}) {
    EXPECT_EQ(plan_rally(registry, content::Country::from_id("finland"), difficulty, 1).size(),
              stages);
    const std::vector<Leg> legs =
        plan_rally(registry, content::Country::from_id("kenya"), difficulty, 1);
    ASSERT_EQ(legs.size(), stages + 1);
    EXPECT_TRUE(legs.back().super_special);
    for (std::size_t leg = 0; leg < legs.size(); ++leg) EXPECT_EQ(legs[leg].service, leg % 2 == 0);
  }
}

TEST_F(Rules, WeatherFollowsItsCountrysOddsAndTheForecastIsMostlyRight) {
  int wet_in_uk = 0;
  int forecast_right = 0;
  for (int seed = 0; seed < 40; ++seed) {
    for (const Leg& leg :
         plan_rally(registry, content::Country::from_id("greece"), ai::Level::novice, seed))
      ASSERT_LE(leg.finish_weather, content::Weather::cloudy);
    const std::vector<Leg> legs =
        plan_rally(registry, content::Country::from_id("uk"), ai::Level::expert, seed);
    EXPECT_EQ(legs[7].start_weather, content::Weather::overcast) << "it starts at 21:00";
    wet_in_uk += legs[0].start_weather >= content::Weather::drizzle ? 1 : 0;
    forecast_right +=
        legs[1].forecast == legs[1].start_weather || legs[1].forecast == legs[1].finish_weather ? 1
                                                                                                : 0;
  }
  EXPECT_NEAR(wet_in_uk, 16, 9);
  EXPECT_THAT(forecast_right, testing::AllOf(testing::Gt(28), testing::Lt(40)));
}

TEST_F(Rules, APlayerWhoRetiresIsLastAndRejoinsWithAPenaltyAndAPatchedCar) {
  Championship championship(registry, {party_of(1)});
  const Report report = drive(championship, max_time_cs, ruin());
  const Standing& on_stage = report.boards.at(0).rows.back();
  EXPECT_EQ(on_stage.retired.value().cause, content::Retirement::engine);
  EXPECT_EQ(on_stage.time_cs, 1640 + 12'000) << "the slowest time, and two minutes";
  EXPECT_EQ(championship.next_race().stage, "finland-02");
  const content::Damage left = championship.next_race().starters[0].damage;
  EXPECT_EQ(left.of(content::CarPart::gearbox), 0.5_fx);
  EXPECT_EQ(left.of(content::CarPart::windscreen), 1_fx);

  const Standing overall = drive(championship, unbeatable_cs).boards.at(1).rows.back();
  EXPECT_EQ(overall.time_cs, 1640 + 12'000 + unbeatable_cs);
  EXPECT_EQ(overall.retired_on, 1);
}

TEST_F(Rules, ARetirementAndANumberedDifficultySurviveASaveBetweenTwoTurns) {
  Championship played(registry, {party_of(2), ai::Difficulty(65)});
  drive(played, unbeatable_cs);
  drive(played, max_time_cs);
  drive(played, max_time_cs);
  const std::string text = "version = 3\n" + played.season()->text();
  Championship loaded(registry, Seasons::read(TomlValue::parse(text, "saved"), {}).all.at(0));
  EXPECT_FALSE(loaded.drop_outdated_stage());
  EXPECT_EQ(loaded.next_race().field, played.next_race().field);
  EXPECT_EQ(loaded.next_race().field.difficulty.number(), 65);

  const std::vector<Standing> overall = drive(loaded, hopeless_cs).boards.at(1).rows;
  EXPECT_EQ(standing_of(overall, "P1", true).time_cs, unbeatable_cs + hopeless_cs + 12'000);
  EXPECT_EQ(standing_of(overall, "P1", true).retired_on, 2);
  EXPECT_EQ(standing_of(overall, "P2", true).retired_on, 1);
}

TEST_F(Rules, ANumberedDifficultyWinsThePrizesOfTheLevelBelowIt) {
  Championship championship(registry, {party_of(1), ai::Difficulty(79)});
  Report report;
  for (int stage = 0; stage < 8; ++stage) report = drive(championship, unbeatable_cs);
  EXPECT_EQ(report.awards.at(0).difficulty, ai::Level::intermediate);
}

TEST_F(Rules, ServiceIsAnHourAJobThatDoesNotFitIsRefusedAndUndoingRefunds) {
  Service service(content::car_class("works-hatch"), {}, ruin());
  int all_minutes = 0;
  for (const Repair repair : all_of<Repair>()) all_minutes += Service::minutes_for(repair);
  EXPECT_EQ(all_minutes, 104);

  for (const Repair repair :
       {Repair::gearbox, Repair::steering, Repair::differential, Repair::bodywork})
    EXPECT_TRUE(service.toggle(repair));
  EXPECT_EQ(service.minutes_left(), 8);
  EXPECT_FALSE(service.toggle(Repair::brakes));
  EXPECT_TRUE(service.adjust(Adjustment::power_split, 6));
  EXPECT_TRUE(service.adjust(Adjustment::power_split, 7)) << "it is charged once";
  EXPECT_FALSE(service.adjust(Adjustment::tyres, 0));
  service.adjust(Adjustment::power_split, 5);
  service.toggle(Repair::gearbox);
  EXPECT_EQ(service.minutes_left(), 24);

  const content::Damage left = service.damage();
  EXPECT_EQ(left.of(content::CarPart::gearbox), 1_fx);
  EXPECT_EQ(left.of(content::CarPart::steering) + left.of(content::CarPart::windscreen), 0_fx);
  EXPECT_TRUE(left.hits.empty());
}

TEST_F(Rules, DamageIsCarriedThroughARallyButNotIntoTheNext) {
  Championship championship(registry, {party_of(1)});
  drive(championship, unbeatable_cs, ruin());
  EXPECT_EQ(championship.next_race().starters[0].damage, ruin());
  drive(championship, unbeatable_cs, ruin());
  championship.visit()->service.toggle(Repair::turbo);
  championship.end_visit();
  EXPECT_EQ(championship.next_race().starters[0].damage.of(content::CarPart::turbo), 0_fx);
  drive(championship, unbeatable_cs, ruin());
  drive(championship, unbeatable_cs, ruin());
  EXPECT_EQ(championship.next_race().stage, "greece-01");
  EXPECT_EQ(championship.next_race().starters[0].damage, content::Damage());
}

TEST_F(Rules, ARallyGivesPointsToSixAndWhoeverIsOutsideThemMustDriveItAgain) {
  Championship championship(registry, {party_of(1)});
  for (int stage = 0; stage < 4; ++stage) drive(championship, hopeless_cs);
  EXPECT_EQ(championship.status(), GameMode::Status::out);
  championship.restart();
  EXPECT_EQ(championship.next_race().stage, "finland-01");
  EXPECT_EQ(championship.season()->stages_done, 0);

  Report report;
  for (int stage = 0; stage < 4; ++stage) report = drive(championship, unbeatable_cs);
  std::vector<int> points;
  for (const Standing& row : std::span(report.boards.back().rows).first(7))
    points.push_back(row.points);
  EXPECT_THAT(points, ElementsAre(12, 8, 6, 4, 2, 1, 0));
  EXPECT_EQ(report.awards.at(0).standing.place, 1);
}

TEST_F(Rules, EqualTimesShareAPlaceAndEqualPointsGoToMoreWins) {
  std::vector<int> places;
  for (const Standing& row :
       by_time(Leaderboard::Kind::rally, {{"a", false, 7}, {"b", false, 5}, {"c", false, 5}}).rows)
    places.push_back(row.place);
  EXPECT_THAT(places, ElementsAre(1, 1, 3));
  const Championship tied(registry, {.party = party_of(1), .points{20, 20, 20}, .wins{0, 0, 1}});
  EXPECT_EQ(tied.table().rows[0].driver, all_rivals()[1].name);
  EXPECT_EQ(tied.table().rows[1].driver, "P1");
}

TEST_F(Rules, FourTakeTurnsEachWithAServiceOfTheirOwn) {
  Championship championship(registry, {party_of(4)});
  std::vector<std::string> order;
  for (; championship.visit() != nullptr; championship.end_visit())
    order.push_back(championship.visit()->crew.driver);
  for (; championship.next_race().stage == "finland-01"; drive(championship, unbeatable_cs))
    order.push_back(championship.next_race().starters.at(0).driver);
  EXPECT_THAT(order, ElementsAre("P1", "P2", "P3", "P4", "P1", "P2", "P3", "P4"));
  EXPECT_EQ(championship.season()->stages_done, 1);
}

TEST_F(Rules, InAChallengePeopleMeetAsLateAsTheyCanAndALoserIsOut) {
  Challenge two_of_16(party_of(2), "japan-11", 16, ai::Level::novice, 1);
  std::vector<int> people;
  for (; two_of_16.status() == GameMode::Status::running; drive(two_of_16, unbeatable_cs))
    people.push_back(two_of_16.next_race().human_count());
  EXPECT_THAT(people, ElementsAre(1, 1, 1, 1, 1, 1, 2));
  EXPECT_EQ(two_of_16.status(), GameMode::Status::over);

  Challenge alone(party_of(1), "japan-11", 8, ai::Level::novice, 1);
  const std::vector<Leaderboard> rounds = drive(alone, max_time_cs).boards;
  ASSERT_EQ(rounds.size(), 3) << "the computer's drivers play it out";
  EXPECT_EQ(rounds[2].rows[0].time_cs, 1500 + 10 * 14) << "the final is the third run of seven";
  EXPECT_EQ(alone.status(), GameMode::Status::out);

  Challenge byes(party_of(3), "japan-11", 16, std::nullopt, 1);
  int configs = 0;
  for (; byes.status() == GameMode::Status::running; drive(byes, unbeatable_cs))
    configs += byes.next_race().human_count() / 2;
  EXPECT_EQ(configs, 2);
}

TEST_F(Rules, AnArcadeClassIsThreeRacesForSixFourThreeTwoAndOnePoints) {
  Arcade arcade(party_of(1), Arcade::championship(2, ai::Level::expert), 1);
  EXPECT_EQ(arcade.next_race().stage, "circuit-04");
  EXPECT_EQ(arcade.next_race().hour, 16_fx);
  Report report;
  while (arcade.status() == GameMode::Status::running) report = drive(arcade, unbeatable_cs);
  std::vector<int> points;
  for (const Standing& row : report.boards.back().rows) points.push_back(row.points);
  EXPECT_THAT(points, ElementsAre(18, 12, 9, 6, 3, 0));
}

TEST_F(Rules, LapPointsGoToTheLeaderAtTheLineAndATimeLagRunsOut) {
  view::RaceView race{.time_cs = 1320, .cars = std::vector<view::CarView>(2)};
  for (const int cs : {400, 840, 1200}) race.cars[0].splits_cs.push_back(cs);
  for (const int cs : {440, 800}) race.cars[1].splits_cs.push_back(cs);
  EXPECT_THAT(score_of({Duel::Kind::lap_points, 3}, race, 1).points, ElementsAre(2, 1));
  EXPECT_EQ(score_of({Duel::Kind::lap_points, 2}, race, 1).winner, 0);
  EXPECT_EQ(score_of({Duel::Kind::time_lag, 2}, race, 1).left_cs, 80);
  EXPECT_EQ(score_of({Duel::Kind::time_lag, 1}, race, 1).winner, 0);
}

TEST_F(Rules, ADuelOnACircuitTooLongForTenLapsHasAsManyAsFit) {
  road.route.loop = true;
  road.route.length_m = 4000_fx;
  Party pair = party_of(2);
  pair.split = true;
  const Arcade duel(pair, {.circuits{"long"}, .computers = 0, .duel{Duel::Kind::time_lag, 2}}, 1);
  const RaceSession race_session(registry, std::make_shared<const content::Stage>(road),
                                 duel.next_race(), ai::make_autopilot);
  EXPECT_EQ(race_session.race.setup().laps, 7);
}

TEST_F(Rules, EveryCarButTheFirstSixAndEveryExtraIsSomeEventsPrize) {
  Profile champion;
  for (const Prize& prize : all_prizes())
    champion.keep_if_best({prize.event, ai::Level::expert, 1});
  const std::vector<content::Listing> cars = registry.cars();
  for (std::size_t car = 0; car < cars.size(); ++car) {
    EXPECT_EQ(owns_car({}, {}, registry.load_car(cars[car].id)), car < 6) << cars[car].id;
    EXPECT_TRUE(owns_car(champion, {}, registry.load_car(cars[car].id)));
  }
  for (const content::Cheat cheat : all_of<content::Cheat>())
    EXPECT_EQ(std::ranges::count(all_prizes(), cheat, &Prize::extra),
              cheat == content::Cheat::all_extras ? 0 : 1);
}

TEST(SuperSpecial, ACarThatIsCaughtIsFinishedWithThreeMinutesAdded) {
  const content::Stage stage = importer::ContentRegistry().load_stage("japan-11");
  sim::RaceSetup race = race_on(stage, "works-hatch", 2);
  race.pursuit = true;
  TestRig rig(stage, race);
  const auto driver = ai::make_autopilot(stage, rig.race, 0);
  content::Events events;
  while (!rig.state.cars[1].progress.finished && rig.time_s() < 120)
    sim::step(stage, rig.race, rig.state, std::array{driver->drive(rig.state), sim::Controls()},
              events);
  ASSERT_TRUE(rig.state.cars[1].progress.finished);
  EXPECT_EQ(rig.state.cars[1].progress.splits_cs.back(),
            rig.state.time_cs() + 180 * content::cs_per_s);
  EXPECT_FALSE(rig.car().progress.finished);
}

TEST(SuperSpecial, ACarThatIsCaughtIsSecondWhileTheOtherDrivesOn) {
  struct Parked : ai::Driver {
    sim::Controls drive(const sim::State& /*state*/) override { return {}; }
  };
  const content::Stage stage = importer::ContentRegistry().load_stage("japan-11");
  sim::RaceSetup setup = race_on(stage, "works-hatch", 2);
  setup.pursuit = true;
  Race race(stage, setup, [](const content::Stage& on, const sim::RaceSetup& of, int car) {
    return car == 0 ? ai::make_autopilot(on, of, car) : std::make_unique<Parked>();
  });
  race.start();
  while (!race.view().cars[1].finished && race.view().time_s < 120) race.step();
  ASSERT_TRUE(race.view().cars[1].finished);
  EXPECT_EQ(race.place_of(0), 1);
  EXPECT_EQ(race.place_of(1), 2);
}

TEST(ArcadeSlow, In40SixCarRacesEveryCarFinishesAndPlacesChange) {
  const importer::ContentRegistry registry;
  std::map<std::string, std::shared_ptr<const content::Stage>> circuits;
  int races_with_changes = 0;
  int recoveries = 0;
  for (int number = 0; number < 40; ++number) {
    const auto level = static_cast<ai::Level>(number % 3);
    const std::string id = fmt::format("circuit-0{}", 1 + number % 8);
    if (!circuits.contains(id))
      circuits[id] = std::make_shared<const content::Stage>(registry.load_stage(id));
    RaceSession race_session(
        registry, circuits[id],
        Arcade({{{"Ann", "kestrel"}}}, {.circuits{id}, .level = level}, number).next_race(),
        [level](const content::Stage& stage, const sim::RaceSetup& race, int car) {
          return ai::make_opponent(stage, race, car, level);
        });
    for (race_session.race.start();
         !race_session.is_over() &&
         race_session.race.state().step < 600 * content::classic_steps_per_second;)
      race_session.race.step();
    const Outcome outcome = race_session.conclude();
    for (const Result& result : outcome)
      ASSERT_LT(result.timing.time_cs(), 60'000) << id << ", race " << number;
    for (const sim::CarState& car : race_session.race.state().cars)
      recoveries += car.recovery.count;
    // Only changes after the first lap count, because the starting order has settled by then.
    const auto order_at = [&](std::size_t split) {
      std::array cars{0, 1, 2, 3, 4, 5};
      std::ranges::stable_sort(cars, {},
                               [&](int car) { return outcome[car].timing.splits_cs[split]; });
      return cars;
    };
    races_with_changes += order_at(3) != order_at(11) ? 1 : 0;
  }
  fmt::print("Places changed after the first lap in {} of 40 races, with {} recoveries in all.\n",
             races_with_changes, recoveries);
  EXPECT_GT(races_with_changes, 32);
  EXPECT_LT(recoveries, 24);
}

}  // namespace hairpin::game
