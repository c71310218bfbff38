#include "core/io/files.h"

#include <set>
#include "core/io/serialise.h"
#include "game/race_session.h"
#include "game/replay/playback.h"
#include "game/replay/replay_file.h"
#include "game/replay/verify.h"
#include "import/content_registry.h"
#include "procgen/roads/calendar.h"
#include "sim/step.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

using testing::HasSubstr;

/// Records a run, and returns the replay after a round trip through its file format.
Replay recording(const std::string& stage, int seconds,
                 const Race::DriverFactory& driver = ai::make_keys_driver,
                 sim::RaceSetup race = {}) {
  const importer::ContentRegistry registry;
  RaceSession race_session(registry,
                           std::make_shared<const content::Stage>(registry.load_stage(stage)),
                           {.starters{{"Ann", "kestrel", true}}, .race = std::move(race)}, driver);
  race_session.race.is_recording = true;
  for (race_session.race.start();
       race_session.race.state().time_cs() < seconds * content::cs_per_s;)
    race_session.race.step();
  return decode_replay(encode_replay(race_session.race.replay()), "r");
}

constexpr int lap_recording_s = 85;

const Replay& lap_recording() {
  static const Replay replay = recording("circuit-02", lap_recording_s);
  return replay;
}

Verdict verdict_on(const Replay& replay) {
  static const importer::ContentRegistry registry;
  static const auto stage =
      std::make_shared<const content::Stage>(registry.load_stage("circuit-02"));
  return verify(replay, ReplayAssets(replay, registry, stage));
}

/// Holds random controls for a while at a time, so that the car hits things.
class RandomInputDriver : public ai::Driver {
 public:
  sim::Controls drive(const sim::State& state) override {
    if (state.step % 20 == 0)
      held_ = {.steer = sim::coarse_steer(random_.between(-1_fx, 1_fx)),
               .throttle = sim::Controls::full,
               .handbrake = sim::Controls::full_if(random_.chance(0.1_fx)),
               .recover = random_.chance(0.05_fx)};
    return held_;
  }

 private:
  Random random_{5};
  sim::Controls held_;
};

/// Simulates a later release, in which each id generates a different road and cars are stronger.
class LaterReleaseRegistry : public importer::ContentRegistry {
 public:
  [[nodiscard]] content::Stage load_stage(std::string_view id) const override {
    content::Stage stage = importer::ContentRegistry::load_stage("circuit-05");
    stage.id = id;
    return stage;
  }
  [[nodiscard]] content::Car load_car(std::string_view id) const override {
    content::Car car = importer::ContentRegistry::load_car(id);
    std::get<content::ClassicSpec>(car.spec.handling).torque *= 1.1_fx;
    return car;
  }
};

}  // namespace

TEST(Replay, HoldsAndIsUnder40KBACarMinute) {
  EXPECT_TRUE(verdict_on(lap_recording()).valid);
  EXPECT_TRUE(lap_recording().runs[0].finished);
  EXPECT_LT(encode_replay(lap_recording()).size(), 40'000 * (lap_recording_s + 5) / 60);
}

TEST(Replay, AnyChangedByteIsRefused) {
  const std::string bytes = encode_replay(recording("pad-snow", 1));
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    std::string changed = bytes;
    changed[index] = static_cast<char>(changed[index] ^ 1 << index % 8);
    ASSERT_THAT(error_from([&] { return decode_replay(changed, "r"); }), testing::StartsWith("r: "))
        << index;
    ASSERT_NE(error_from([&] { return decode_replay(bytes.substr(0, index), "r"); }), "") << index;
  }
}

TEST(Replay, AChangedByteUnderAMendedSumIsRefusedOrPlaysWithoutHarm) {
  const importer::ContentRegistry registry;
  const Replay honest = recording("pad-snow", 2);
  const auto stage = ReplayAssets(honest, registry).stage;
  const std::string bytes = encode_replay(honest);
  EXPECT_TRUE(rc::check([&] {
    std::string forged = bytes.substr(0, bytes.size() - 8);
    forged[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(20, forged.size()))] ^=
        *rc::gen::nonZero<char>();
    const auto append = [&forged](std::uint8_t byte) { forged += static_cast<char>(byte); };
    serialise(hash_text(forged), append);
    static_cast<void>(error_from([&] {
      const auto replay = std::make_shared<const Replay>(decode_replay(forged, "r"));
      const ReplayAssets assets(*replay, registry, stage);
      const bool holds = verify(*replay, assets).valid;
      RC_ASSERT(!holds || replay->runs == honest.runs);
      for (Playback playback(*assets.stage, assets.setup, replay, holds); !playback.at_end();)
        playback.step();
      return 0;
    }));
  }));
}

TEST(Replay, AChangedTimeInputCarOrPoseDoesNotHold) {
  const auto forged = [](const std::function<void(Replay&)>& forge) {
    Replay replay = lap_recording();
    forge(replay);
    return verdict_on(decode_replay(encode_replay(replay), "r"));
  };
  EXPECT_THAT(forged([](Replay& replay) { replay.runs[0].splits_cs.end()[-1] -= 1; }).reason,
              HasSubstr("its times"));
  EXPECT_EQ(forged([](Replay& replay) {
              replay.runs[0].controls[replay.setup.countdown_steps() + 260].handbrake =
                  sim::Controls::full;
            }).differing_second,
            11);
  EXPECT_THAT(forged([](Replay& replay) { replay.setup.entries[0].car = "wren"; }).reason,
              HasSubstr("the car wren"));
  EXPECT_FALSE(forged([](Replay& replay) {
                 replay.setup.entries[0].setup.tyre = content::Tyre::studded;
               }).valid);
  EXPECT_THAT(
      forged([](Replay& replay) { replay.runs[0].poses[300] = replay.runs[0].poses[310]; }).reason,
      HasSubstr("what it shows"));
}

TEST(Replay, UnderLaterRulesItPlaysOnItsOwnRoadIsAGhostAndSaysWhyItCannotBeChecked) {
  const auto replay = std::make_shared<const Replay>(lap_recording());
  const ReplayAssets then(*replay, importer::ContentRegistry());
  const ReplayAssets now(*replay, LaterReleaseRegistry(), {}, classic_rules + 1);
  const Verdict verdict = verify(*replay, now);
  EXPECT_FALSE(verdict.valid);
  EXPECT_THAT(verdict.reason,
              testing::AllOf(HasSubstr("cannot be checked"), HasSubstr("rules"),
                             HasSubstr("the stage circuit-02"), HasSubstr("the car kestrel")));
  EXPECT_EQ(hash_of(now.stage->route.points), hash_of(then.stage->route.points));

  Playback simulated(*then.stage, then.setup, replay, true);
  Playback posed(*now.stage, now.setup, replay, false);
  Race race(*now.stage, now.setup, ai::make_autopilot);
  race.ghosts = {{replay}};
  for (race.start(); !simulated.at_end();) {
    for (RaceSource* source : std::array<RaceSource*, 3>{&simulated, &posed, &race}) source->step();
    const glm::vec3 truth = simulated.view().cars[0].position;
    ASSERT_LT(glm::distance(posed.view().cars[0].position, truth), 0.03F);
    ASSERT_LT(glm::distance(race.view().ghosts.at(0).value_or(view::CarView()).position, truth),
              0.03F);
  }
  EXPECT_TRUE(posed.view().cars[0].finished);
}

TEST(Replay, SeekingEitherWayShowsWhatPlayingDoes) {
  const auto replay = std::make_shared<const Replay>(lap_recording());
  const ReplayAssets assets(*replay, importer::ContentRegistry());
  Playback played(*assets.stage, assets.setup, replay, true);
  Playback sought(*assets.stage, assets.setup, replay, true);
  while (played.view().time_cs < 3108) played.step();
  for (const int time_cs : {6000, 12, 3108}) sought.seek(time_cs);
  EXPECT_EQ(sought.view().cars[0].position, played.view().cars[0].position);
}

TEST(Replay, TheGoldenOneHoldsUntilTheRulesAreRaised) {
  const importer::ContentRegistry registry;
  std::set<content::Handling> of_today;
  for (const auto& file : std::filesystem::directory_iterator("tests/golden")) {
    if (file.path().extension() != replay_extension) continue;
    const auto replay =
        std::make_shared<const Replay>(decode_replay(read_file(file), file.path().string()));
    const ReplayAssets assets(*replay, registry);
    const Verdict verdict = verify(*replay, assets);
    EXPECT_EQ(verdict.valid, replay->rules == rules_of(replay->setup.handling()))
        << file << ": " << verdict.reason << "; see docs/internals/handling.md";
    if (verdict.valid) of_today.insert(replay->setup.handling());
    Playback playback(*assets.stage, assets.setup, replay, false);
    playback.seek(replay->end_cs());
    EXPECT_GT(playback.view().cars[0].at_m, 300);
  }
  EXPECT_EQ(of_today.size(), count_of<content::Handling>);
}

TEST(ReplaySlow, HalfAnHourOfCrashesWithEveryCheatEndsOnItsHash) {
  const auto drunkard = [](const content::Stage&, const sim::RaceSetup&, int) {
    return std::make_unique<RandomInputDriver>();
  };
  for (const content::Cheats cheats :
       {content::Cheats(), content::Cheats{(1U << count_of<content::Cheat>)-1}}) {
    const Replay replay =
        recording("circuit-02", 1800, drunkard, {.laps = sim::max_laps, .cheats = cheats});
    EXPECT_EQ(verdict_on(replay).reason, "");
    EXPECT_GT(replay.runs[0].damage.size(), 20);
  }
}

TEST(ReplaySlow, EveryStagesRoadIsReadBackAsItWasWritten) {
  const importer::ContentRegistry registry;
  Replay replay = recording("pad-snow", 1);
  for (const content::Listing& listing : registry.stages()) {
    const std::optional<procgen::PlannedStage> planned = procgen::plan_stage(listing.id);
    if (!planned) continue;
    replay.plan = std::make_shared<const content::RoadPlan>(planned->plan);
    EXPECT_EQ(hash_of(decode_replay(encode_replay(replay), listing.id).plan->route.points),
              hash_of(planned->plan.route.points));
  }
  for (const char* name : {"roads/around-visnjan-with-car.gpx",
                           "roads/cerknicko-jezero-without-elevations.gpx", "roads/ventoux.gpx"}) {
    if (const auto path = find_sample(name)) {
      EXPECT_EQ(verdict_on(recording(*path, 20)).reason, "") << name;
    }
  }
}

}  // namespace hairpin::game
