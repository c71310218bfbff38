// These tests follow the simulation model through modes, records, replays and saves.

#include "content/stage/note_pace.h"
#include "core/io/files.h"
#include "core/io/memory_storage.h"
#include "game/modes/disc_times.h"
#include "game/modes/rivals.h"
#include "game/replay/playback.h"
#include "game/replay/replay_file.h"
#include "game/replay/verify.h"
#include "game/session.h"
#include "import/content_registry.h"
#include "sim/step.h"
#include "support/scratch.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

using content::Handling;

/// Works every control, with values that the classic model has no use for.
class BusyFeetDriver : public ai::Driver {
 public:
  sim::Controls drive(const sim::State& state) override {
    const int time_cs = std::max(state.time_cs(), 0);
    return {.steer = static_cast<std::int16_t>(time_cs % 101),
            .throttle = sim::Controls::full,
            .handbrake = static_cast<std::uint8_t>(time_cs > 250 ? time_cs % 40 : 0),
            .clutch = static_cast<std::uint8_t>(std::max(40 - time_cs, 0)),
            .gate = 1};
  }
};

class SimulationHandling : public testing::Test {
 protected:
  static std::unique_ptr<ai::Driver> busy_feet(const content::Stage& /*stage*/,
                                               const sim::RaceSetup& /*race*/, int /*car*/) {
    return std::make_unique<BusyFeetDriver>();
  }
  Replay recorded(const std::string& stage, const Starter& starter, int until_cs,
                  const Race::DriverFactory& driver = busy_feet) {
    RaceSession race_session(
        registry, std::make_shared<const content::Stage>(registry.load_stage(stage)),
        {.starters{starter}, .race{.terminal_damage = false}, .handling = Handling::simulation},
        driver);
    race_session.race.is_recording = true;
    for (race_session.race.start(); race_session.race.state().time_cs() < until_cs;)
      race_session.race.step();
    return race_session.race.replay();
  }
  [[nodiscard]] Verdict verdict_of(const Replay& replay) const {
    const Replay read = decode_replay(encode_replay(replay), "r");
    return verify(read, ReplayAssets(read, registry));
  }

  importer::ContentRegistry registry;
  MemoryStorage storage;
  Session session{registry, storage, [] { return "2000-06-09 14:30:00"; },
                  [](const std::string& text) { ADD_FAILURE() << text; }, 1};
};

TEST_F(SimulationHandling, EveryLocalModeGivesItToEveryCar) {
  session.set_handling(Handling::simulation);
  for (const ModeGroup group : {ModeGroup::rally, ModeGroup::arcade}) {
    for (const ModeInfo* mode : modes_in(group)) {
      SCOPED_TRACE(mode->id);
      session.start_mode(*mode);
      const RaceConfig config = session.game_mode().next_race();
      EXPECT_EQ(config.handling, Handling::simulation);
      EXPECT_TRUE(config.field.rivals.empty() || config.field.handling == Handling::simulation);
      for (const Starter& starter : config.starters)
        EXPECT_EQ(starter.setup.aids == content::computer_aids, !starter.is_human);
    }
  }
}

TEST_F(SimulationHandling, AidsSuitTheDeviceUntilTheyAreChosen) {
  const std::string driver = session.profile().name;
  EXPECT_EQ(session.aids(driver, false), content::all_aids);
  EXPECT_EQ(session.aids(driver, true), content::Aids());
  session.set_aids(0, content::Aids{.abs = true});
  EXPECT_EQ(session.aids(driver, true), content::Aids{.abs = true});
  EXPECT_EQ(session.aids("Another", false), content::all_aids);
}

TEST_F(SimulationHandling, ADiscsTimesAreOnlyForTheClassicModel) {
  content::Stage stage = flat_stage(content::Surface::gravel);
  for (auto& level : stage.rival_runs) level.fill(content::RivalRuns(15, {100, 200, 300}));
  RivalField field = field_of(2, ai::Level::expert, 1);
  EXPECT_TRUE(uses_disc_times(stage, field));
  field.handling = Handling::simulation;
  const FieldSimulation simulation(registry, stage, field, {});
  ASSERT_EQ(simulation.entries().size(), 2);
  EXPECT_EQ(simulation.entries()[0].race.handling(), Handling::simulation);
  EXPECT_EQ(simulation.entries()[0].race.entries[0].setup.aids, content::computer_aids);
}

TEST_F(SimulationHandling, AReplayKeepsEveryControlAndSettingAndMayEndBetweenPoses) {
  Starter starter{"Ann", "kestrel", true, {.automatic = false, .aids{.abs = true}}};
  starter.setup.settings[index_of(content::Setting::ride_height)] = {9};
  for (const int until_cs : {300, 301, 303}) {
    Replay replay = recorded("pad-gravel", starter, until_cs);
    const Replay read = decode_replay(encode_replay(replay), "r");
    EXPECT_EQ(read.runs, replay.runs);
    EXPECT_EQ(read.end_cs(), until_cs);
    EXPECT_EQ(read.rules, rules_of(Handling::simulation));
    EXPECT_EQ(read.setup.entries[0].setup.aids, starter.setup.aids);
    EXPECT_FALSE(read.setup.terminal_damage);
    EXPECT_EQ(verdict_of(replay).reason, "");
    replay.setup.entries[0].setup.settings = {};
    EXPECT_FALSE(verdict_of(replay).valid);
  }
}

TEST_F(SimulationHandling, AReplayIsSmallAndItsPosesShowEveryStep) {
  const auto replay = std::make_shared<const Replay>(
      recorded("circuit-02", {"Ann", "kestrel", true, {.aids = content::computer_aids}}, 2500,
               ai::make_autopilot));
  const std::size_t road_bytes =
      encode_replay(recorded("circuit-02", {"Ann", "kestrel", true}, -500)).size();
  EXPECT_LT(encode_replay(*replay).size() - road_bytes, 25'000) << "for half a minute";
  const ReplayAssets assets(*replay, registry);
  Playback simulated(*assets.stage, assets.setup, replay, true);
  Playback posed(*assets.stage, assets.setup, replay, false);
  while (!simulated.at_end()) {
    simulated.step();
    posed.step();
    ASSERT_LT(glm::distance(posed.view().cars[0].position, simulated.view().cars[0].position),
              0.05F);
  }
  EXPECT_GT(posed.view().cars[0].at_m, 200);
}

TEST_F(SimulationHandling, ACarFilesModificationsTravelInItsReplayAndSetItsRecordsApart) {
  Replay replay;
  {
    const ScratchFolder scratch;
    write_file(
        scratch / "light.toml",
        "class = 'works-hatch'\nmass = 900\npower = 400.2\ndrive = 'rear'\ngears = [70, 130, 210]");
    replay = recorded("pad-gravel", {"Ann", scratch / "light.toml", true}, 100);
  }
  EXPECT_EQ(replay.setup.entries[0].spec.engine_range().top_gear, 3);
  EXPECT_EQ(replay.setup.entries[0].spec.front_drive_fraction, 0_fx);
  EXPECT_EQ(verdict_of(replay).reason, "");
  const Record modified = record_of(replay, 0);
  const Record standard = record_of(recorded("pad-gravel", {"Ann", "kestrel", true}, 0), 0);
  EXPECT_FALSE(modified.competes_with(standard));
  EXPECT_TRUE(modified.competes_with(record_of(decode_replay(encode_replay(replay), "r"), 0)));

  content::PackedCar forged = *replay.runs[0].packed_car;
  for (const char* text : {"", "power = 9000"}) {
    forged.modifications = text;
    replay.runs[0].packed_car = std::make_shared<const content::PackedCar>(forged);
    EXPECT_THAT(verdict_of(replay).reason, testing::HasSubstr("the car light.toml"));
  }
}

TEST_F(SimulationHandling, ACarFileWithAnImpossibleFigureIsRefusedWithTheRange) {
  const ScratchFolder scratch;
  for (const auto& [line, words] : {std::pair{"mass = 100", "from 500 to 3000"},
                                    {"power = 'lots'", "from 30 to 600"},
                                    {"power = nan", "power"},
                                    {"drive = 'left'", "rear"},
                                    {"gears = [50, 90]", "3 to 6 gears"},
                                    {"gears = [50, 90, 80]", "faster than the one before"}}) {
    write_file(scratch / "car.toml", fmt::format("class = 'works-hatch'\n{}", line));
    EXPECT_THAT(error_from([&] { return registry.load_car(scratch / "car.toml"); }),
                testing::HasSubstr(words));
  }
}

TEST_F(SimulationHandling, RecordsLapsAndResultsAreKeptByModel) {
  const Record classic{.drive_hash = 9, .driver = "Ann", .splits_cs{100}};
  const Record simulated{
      .drive_hash = 9, .handling = Handling::simulation, .driver = "Ann", .splits_cs{150}};
  Records records;
  for (const Record& record : {classic, simulated}) {
    EXPECT_TRUE(records.keep_if_best(record));
    records.offer_best_lap(record);
    for (int result = 0; result < 6; ++result)
      records.keep_if_best(EventRecord{.award{"finland"}, .handling = record.handling});
  }
  EXPECT_EQ(records.best(simulated)->time_cs(), 150);
  EXPECT_EQ(records.best_lap(simulated)->time_cs(), 150);
  EXPECT_EQ(records.best(classic)->time_cs(), 100);
  EXPECT_EQ(records.events.size(), 10);
}

TEST_F(SimulationHandling, AServiceChargesForItsSettingsAndOffersNoClassicOnes) {
  Service service(registry.load_car("kestrel").spec_for(Handling::simulation), {}, {});
  EXPECT_FALSE(service.applies(Adjustment::gearing));
  EXPECT_TRUE(service.adjust(content::Setting::top_speed, 7));
  EXPECT_EQ(service.minutes_left(), 52);

  ServiceOrder everything{{.tyre = content::Tyre::studded, .gearing = content::Gearing::longest}};
  everything.setup.settings.fill({0});
  everything.setup.steering_sensitivity = {0};
  service.repeat(everything);
  EXPECT_THAT(service.minutes_left(), testing::AllOf(testing::Ge(0), testing::Lt(8)));
  EXPECT_EQ(service.setup().gearing, content::Gearing::standard);
  EXPECT_FALSE(
      Service(registry.load_car("kestrel").spec, {}, {}).applies(content::Setting::top_speed));
}

TEST_F(SimulationHandling, PaceNotesAreDueEarlierWithLessGrip) {
  const content::Stage stage = registry.load_stage("greece-01");
  const content::Car car = registry.load_car("kestrel");
  const auto total_braking_m = [&](Handling handling) {
    Fixed total_m;
    for (const content::PaceNote& note :
         content::notes_timed_for(stage.route, car.spec_for(handling), {.tyre = stage.tyre}, 0_fx))
      total_m += note.at_m - note.due_m;
    return total_m;
  };
  EXPECT_GT(total_braking_m(Handling::simulation), total_braking_m(Handling::classic) * 1.1_fx);
  EXPECT_EQ(content::notes_timed_for(stage.route, car.spec, {.tyre = stage.tyre}, 0_fx),
            stage.route.notes);
}

TEST_F(SimulationHandling, FewerPlacesAreCalledFlatWithLessGrip) {
  const content::Stage stage = registry.load_stage("finland-01");
  const content::CarSpec car = registry.load_car("kestrel").spec_for(Handling::simulation);
  EXPECT_LT(
      std::ranges::count_if(content::notes_timed_for(stage.route, car, {.tyre = stage.tyre}, 0_fx),
                            &content::PaceNote::flat),
      std::ranges::count_if(stage.route.notes, &content::PaceNote::flat));
}

TEST(StepClock, Runs100SimulationStepsASecondAndAtMost20AFrame) {
  StepClock clock(content::time_step_of(Handling::simulation));
  int steps = 0;
  for (int frame = 0; frame < 125; ++frame) steps += clock.tick(std::chrono::milliseconds(8));
  EXPECT_EQ(steps, 100);
  EXPECT_EQ(clock.tick(std::chrono::seconds(3)), 20);
}

}  // namespace
}  // namespace hairpin::game
