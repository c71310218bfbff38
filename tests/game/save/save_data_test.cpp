#include "core/io/files.h"
#include "core/io/memory_storage.h"
#include "game/commit_results.h"
#include "game/modes/championship.h"
#include "game/replay/replay_file.h"
#include "game/save/controls_text.h"
#include "import/content_registry.h"
#include "platform/disk_storage.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

/// Injects a fault at a chosen write operation: the process is killed, or the disk is full.
class InterruptedStorage : public MemoryStorage {
 public:
  struct Killed {};

  void write(const std::string& name, std::string_view bytes) override {
    count_step();
    MemoryStorage::write(name, bytes);
  }
  void rename(const std::string& from, const std::string& to) override {
    count_step();
    MemoryStorage::rename(from, to);
  }
  void remove(const std::string& name) override {
    if (!is_full) count_step();
    MemoryStorage::remove(name);
  }

  int steps_until_killed = -1;
  bool is_full = false;

 private:
  void count_step() {
    if (is_full) throw Error("the disk is full");
    if (steps_until_killed-- == 0) throw Killed();
  }
};

}  // namespace

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SaveDataFiles : public testing::Test {
 protected:
  static Season season_of(std::initializer_list<const char*> drivers, int stages_done = 0) {
    Season season{.stages_done = stages_done,
                  .points = std::vector<int>(Rally::field),
                  .wins = std::vector<int>(Rally::field),
                  .progress{.totals_cs = std::vector<int>(Rally::field)}};
    for (const char* driver : drivers) season.party.crews.push_back({driver, "kestrel"});
    season.progress.cars.resize(drivers.size());
    return season;
  }
  static Replay run_of(int time_cs) {
    const importer::ContentRegistry registry;
    RaceSession race_session(
        registry, std::make_shared<const content::Stage>(registry.load_stage("pad-gravel")),
        {.starters{{"Ann", "kestrel", true}}}, ai::make_autopilot);
    race_session.race.is_recording = true;
    race_session.race.start();
    Replay replay = race_session.race.replay();
    replay.runs[0].finished = true;
    replay.runs[0].splits_cs.push_back(time_cs);
    return replay;
  }

  SaveData opened() {
    return {storage, log, [this] { return fmt::format("2000-06-09 {:08}", ++seconds); }};
  }
  void store(std::initializer_list<const char*> drivers, const std::vector<Season>& seasons) {
    SaveData save_data = opened();
    save_data.profiles.change([&](Profiles& all) {
      all.drivers.clear();
      for (const char* driver : drivers) all.find_or_add(driver);
    });
    save_data.seasons.change([&](Seasons& saved) { saved.all = seasons; });
  }

  InterruptedStorage storage;
  int seconds = 0;
  std::vector<std::string> told;
  LogSink log = [this](const std::string& line) { told.push_back(line); };
};

TEST_F(SaveDataFiles, OfTwoCopiesInOneChampionshipTheFirstToSaveGoesOn) {
  store({"Ann", "Bo"}, {season_of({"Ann"}, 1), season_of({"Bo"}, 7)});
  SaveData first = opened();
  SaveData second = opened();
  SaveData other = opened();
  first.seasons.open(*first.seasons->of("Ann"));
  second.seasons.open(*second.seasons->of("Ann"));
  other.seasons.open(*other.seasons->of("Bo"));
  EXPECT_TRUE(first.seasons.save(season_of({"Ann"}, 2)));
  EXPECT_TRUE(other.seasons.save(season_of({"Bo"}, 8)));

  const auto before = storage.files;
  EXPECT_FALSE(second.seasons.save(season_of({"Ann"}, 1)));
  EXPECT_FALSE(second.seasons.save(season_of({"Ann"}, 5)));
  EXPECT_TRUE(second.seasons.was_superseded());
  EXPECT_EQ(storage.files, before);
  EXPECT_TRUE(first.seasons.save(season_of({"Ann"}, 3)));
  EXPECT_EQ(opened().seasons->of("Bo")->stages_done, 8);
}

TEST_F(SaveDataFiles, ACopyWhoseSaveFailedDoesNotLaterOverwriteAnothers) {
  store({"Ann"}, {season_of({"Ann"}, 1)});
  SaveData unlucky = opened();
  unlucky.seasons.open(*unlucky.seasons->of("Ann"));
  storage.is_full = true;
  EXPECT_FALSE(unlucky.profiles.change([](Profiles& all) { all.find_or_add("Cy"); }));
  EXPECT_FALSE(unlucky.seasons.save(season_of({"Ann"}, 2)));
  storage.is_full = false;

  SaveData other = opened();
  other.profiles.change([](Profiles& all) { all.find_or_add("Bo").stages_finished = 9; });
  other.seasons.save(season_of({"Bo"}, 9));
  EXPECT_TRUE(unlucky.profiles.change([](Profiles& all) { all.find_or_add("Di"); }));
  EXPECT_TRUE(unlucky.seasons.save(season_of({"Ann"}, 3)));
  EXPECT_EQ(opened().profiles->of("Bo").stages_finished, 9);
  EXPECT_EQ(opened().seasons->of("Bo")->stages_done, 9);
  EXPECT_EQ(opened().seasons->of("Ann")->stages_done, 3);
}

TEST_F(SaveDataFiles, SavesInTheBackgroundTakeTurnsWithTheGamesOwn) {
  const ScratchFolder scratch;
  platform::DiskStorage disk(scratch / "home");
  SaveData save_data(disk, log, {});
  for (int stage = 1; stage <= 5; ++stage) {
    save_data.seasons.save_in_background(season_of({"Ann"}, stage));
    save_data.profiles.change([](Profiles& all) { ++all.drivers[0].stages_finished; });
  }
  EXPECT_TRUE(save_data.seasons.is_saved());
  EXPECT_EQ(SaveData(disk, log, {}).seasons->of("Ann")->stages_done, 5);
  EXPECT_THAT(told, IsEmpty());
}

TEST_F(SaveDataFiles, AKillAtAnyStepOfARenameLeavesEverythingUnderOneName) {
  store({"Ann", "Bo"}, {season_of({"Ann"}), season_of({"Bo", "Ann"})});
  opened().save_record_and_stats(run_of(100), 0, true);
  const auto before = storage.files;
  std::vector<std::string> names;
  for (bool killed = true; killed;) {
    storage.files = before;
    storage.steps_until_killed = static_cast<int>(names.size());
    try {
      opened().rename_driver("Ann", "Åsa");
      killed = false;
    } catch (const InterruptedStorage::Killed&) {
      killed = true;
    }
    storage.steps_until_killed = -1;
    const SaveData after = opened();
    const std::string& name = names.emplace_back(after.profiles->drivers.at(0).name);
    EXPECT_NE(after.seasons->of(name), nullptr);
    EXPECT_TRUE(after.seasons->of("Bo")->has_driver(name));
    EXPECT_EQ(after.records->stages.at(0).driver, name);
    EXPECT_FALSE(storage.files.contains("rename.toml"));
  }
  EXPECT_GT(names.size(), 12);
  EXPECT_EQ(names.front(), "Ann");
  EXPECT_EQ(names.back(), "Åsa");
  EXPECT_THAT(told, IsEmpty());
}

TEST_F(SaveDataFiles, ARenameMindsANameThatAnotherCopyHasTaken) {
  store({"Ann"}, {season_of({"Ann"})});
  SaveData stale = opened();
  opened().seasons.save(season_of({"Bo"}, 3));
  EXPECT_FALSE(stale.rename_driver("Ann", "Bo"));
}

TEST_F(SaveDataFiles, ASharedChampionshipStaysUntilItsLastDriverIsRemoved) {
  store({"Ann", "Bo", "Cy"},
        {season_of({"Ann", "Bo"}, 3), season_of({"Bo"}, 5), season_of({"Cy", "Ann"}, 6)});
  opened().remove_driver("Ann");
  const auto stages_open_to = [&](const char* driver) {
    const SaveData save_data = opened();
    std::vector<int> stages;
    for (const Season* season : save_data.seasons->open_to(driver))
      stages.push_back(season->stages_done);
    return stages;
  };
  EXPECT_THAT(stages_open_to("Bo"), ElementsAre(5, 3));
  EXPECT_THAT(stages_open_to("Cy"), ElementsAre(6));
  opened().seasons.save(season_of({"Ann"}));
  EXPECT_THAT(stages_open_to("Bo"), ElementsAre(5, 3)) << "a new Ann's takes no other's place";
  opened().remove_driver("Bo");
  EXPECT_THAT(stages_open_to("Bo"), IsEmpty());
}

TEST_F(SaveDataFiles, ADriverStaysIfTheirChampionshipCannotBeRemoved) {
  store({"Ann", "Bo"}, {season_of({"Ann"}, 3)});
  SaveData save_data = opened();
  storage.is_full = true;
  EXPECT_FALSE(save_data.remove_driver("Ann"));
  storage.is_full = false;
  // Later saves must not finish the removal either.
  save_data.seasons.change([](Seasons&) {});
  save_data.profiles.change([](Profiles&) {});
  EXPECT_EQ(opened().profiles->drivers.size(), 2);
  EXPECT_NE(opened().seasons->of("Ann"), nullptr);
  EXPECT_TRUE(save_data.remove_driver("Ann"));
  EXPECT_EQ(opened().seasons->of("Ann"), nullptr);
}

TEST_F(SaveDataFiles, OnlyRecentReplaysThatTheGameWroteArePruned) {
  const Replay replay = run_of(100);
  const std::vector<std::string> mine{"replays/recent/0-best.hairpin",
                                      "replays/recent/1999-01-01-10-00-00_1_finland-01.hairpin"};
  for (const std::string& name : mine) storage.files[name] = encode_replay(replay);
  SaveData save_data = opened();
  save_data.add_recent(replay);
  const std::string overwritten = save_data.replays().front();
  storage.files[overwritten] = encode_replay(run_of(7));
  for (std::size_t run = 0; run < SaveData::max_recent_replays + 3; ++run)
    save_data.add_recent(replay);
  EXPECT_EQ(save_data.replays().size(), SaveData::max_recent_replays + 3);
  EXPECT_THAT(save_data.replays(), testing::IsSupersetOf({mine[0], mine[1], overwritten}));
}

TEST_F(SaveDataFiles, ABeatenRecordsReplayGoesUnlessTheUserHasPutAnotherThere) {
  SaveData save_data = opened();
  save_data.save_record_and_stats(run_of(300), 0, true);
  save_data.save_record_and_stats(run_of(200), 0, true);
  const std::vector<std::string> kept = storage.list("replays/records");
  ASSERT_EQ(kept.size(), 1);
  storage.files[kept[0]] = encode_replay(run_of(55));
  save_data.save_record_and_stats(run_of(100), 0, true);
  EXPECT_EQ(storage.list("replays/records").size(), 2);
}

TEST_F(SaveDataFiles, TheCommandsSaveOfVersionOneIsToldFromAPlayersOfThatName) {
  storage.files["championship.toml"] = read_file("tests/golden/championship-1-command.toml");
  EXPECT_EQ(opened().seasons->of_command()->stages_done, 1);
  EXPECT_FALSE(opened().knows_driver("Stand-in"));

  storage.files.clear();
  opened().profiles.change([](Profiles& all) { all.put_first("Stand-in"); });
  storage.files["championship.toml"] = read_file("tests/golden/championship-1-command.toml");
  EXPECT_NE(opened().seasons->of_command(), nullptr);

  storage.files["championship.toml"] = read_file("tests/golden/championship-1-stand-in.toml");
  Season commands = season_of({"Stand-in"}, 9);
  commands.by_command = true;
  EXPECT_EQ(opened().seasons->of_command(), nullptr);
  opened().seasons.save(commands);
  EXPECT_EQ(opened().seasons->of("Stand-in")->stages_done, 0);
  EXPECT_EQ(opened().seasons->of_command()->stages_done, 9);
}

TEST_F(SaveDataFiles, GoldenFilesOfARenameAndOfRecentReplaysOpen) {
  store({"Ann"}, {});
  storage.files["rename.toml"] = read_file("tests/golden/rename-1.toml");
  EXPECT_EQ(opened().profiles->drivers.at(0).name, "Åsa");
  storage.files["recent-replays.toml"] = read_file("tests/golden/recent-replays-1.toml");
  EXPECT_THAT(Stored<RecentReplays>(storage, log)->files.at(0).name, HasSubstr("finland-01"));
  EXPECT_THAT(told, IsEmpty());
}

TEST(ControlsText, AnyControlsAreReadBackAndNonsenseIsRefused) {
  const auto decoded = [](const std::string& text) {
    return decode_controls(TomlValue::parse("c = " + TomlValue::quoted(text), "f")["c"], {});
  };
  EXPECT_TRUE(rc::check([&] {
    const auto within = [](int low, int high) {
      return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
    };
    std::vector<sim::Controls> controls;
    for (int runs = within(0, 5); runs > 0; --runs) {
      const sim::Controls held{
          static_cast<std::int16_t>(within(-sim::Controls::full_lock, sim::Controls::full_lock)),
          static_cast<std::uint8_t>(within(0, sim::Controls::full)),
          static_cast<std::uint8_t>(within(0, sim::Controls::full)),
          static_cast<std::uint8_t>(within(0, sim::Controls::full)),
          static_cast<std::int8_t>(within(-sim::max_forward_gears - 1, sim::max_forward_gears + 1)),
          within(0, 1) == 1,
          within(0, 1) == 1,
          static_cast<std::uint8_t>(within(0, sim::Controls::full)),
          static_cast<std::int8_t>(within(sim::Controls::no_gate, sim::max_forward_gears)),
          within(0, 1) == 1,
          within(0, 1) == 1,
          within(0, 1) == 1};
      controls.insert(controls.end(), within(1, 3), held);
    }
    RC_ASSERT(decoded(encode_controls(controls)) == controls);
  }));
  for (const char* nonsense :
       {"x", "0*", "0*99999999", "ffffffff", "f00000000000", "2000000000000", "0  0", "0,0"})
    EXPECT_THAT(error_from([&] { return decoded(nonsense); }), HasSubstr("not the controls"));
}

}  // namespace hairpin::game
