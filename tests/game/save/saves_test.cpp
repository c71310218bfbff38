#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <clocale>
#include <csignal>
#include <regex>
#include <thread>

#include "core/io/files.h"
#include "core/io/memory_storage.h"
#include "game/commit_results.h"
#include "game/modes/championship.h"
#include "import/content_registry.h"
#include "platform/disk_storage.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/settings.h"

namespace hairpin::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Simulates a full disk for one write operation. A failed write leaves half of the data.
class FailingStorage : public MemoryStorage {
 public:
  void write(const std::string& name, std::string_view bytes) override {
    MemoryStorage::write(name, bytes.substr(0, bytes.size() / 2));
    count_step(name);
    MemoryStorage::write(name, bytes);
  }
  void rename(const std::string& from, const std::string& to) override {
    count_step(to);
    MemoryStorage::rename(from, to);
  }

  int steps_until_failure = -1;

 private:
  void count_step(const std::string& name) {
    if (steps_until_failure-- == 0) throw Error("{}: the disk is full", name);
  }
};

class Saves : public testing::Test {
 protected:
  [[nodiscard]] int tally(Storage& in) const {
    return Stored<Profiles>(in, log)->drivers[0].stages_finished;
  }
  bool set_tally(int stages) {
    return Stored<Profiles>(storage, log).change([stages](Profiles& all) {
      all.drivers[0].stages_finished = stages;
    });
  }
  ui::Settings settings_from(const std::string& text) {
    storage.files = {{"settings.toml", text}};
    return *Stored<ui::Settings>(storage, log);
  }

  FailingStorage storage;
  std::vector<std::string> told;
  LogSink log = [this](const std::string& line) { told.push_back(line); };
};
using SavesSlow = Saves;

/// Loads a golden file and saves it again. Returns the data and the new text.
template <class Data>
std::pair<Data, std::string> golden(const std::string& name) {
  MemoryStorage storage;
  storage.files[Data::format.name] = read_file("tests/golden/" + name);
  Stored<Data> stored(storage, [](const std::string& line) { ADD_FAILURE() << line; });
  stored.change([](Data&) {});
  return {*stored, storage.files[Data::format.name]};
}

}  // namespace

TEST_F(Saves, WhicheverStepOfAWriteFailsTheOldOrTheNewIsWholeAndThePlayerIsTold) {
  for (int step = 0; step < 4; ++step) {
    ASSERT_TRUE(set_tally(1));
    storage.steps_until_failure = step;
    const bool saved = set_tally(2);
    EXPECT_EQ(saved, step >= 2);
    EXPECT_EQ(tally(storage), saved ? 2 : 1);
    EXPECT_THAT(std::exchange(told, {}), ElementsAre(HasSubstr("the disk is full")));
  }
}

#ifndef _WIN32
TEST_F(SavesSlow, KillingTheProgramAt200MomentsWhileItSavesLosesNothing) {
  const ScratchFolder scratch;
  platform::DiskStorage disk(scratch / "home");
  Random random{3};
  for (int kill_number = 0; kill_number < 200; ++kill_number) {
    std::array<int, 2> pipe_ends{};
    ASSERT_EQ(pipe(pipe_ends.data()), 0);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      alarm(20);
      // Each count is reported only after it has been saved.
      for (Stored<Profiles> profiles(disk, log);
           profiles.change([](Profiles& all) { ++all.drivers[0].stages_finished; });) {
        if (write(pipe_ends[1], &profiles->drivers[0].stages_finished, sizeof(int)) < 0) break;
      }
      _exit(1);
    }
    close(pipe_ends[1]);
    int reported = 0;
    ASSERT_EQ(read(pipe_ends[0], &reported, sizeof reported), sizeof reported);
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(8000)));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    while (read(pipe_ends[0], &reported, sizeof reported) > 0) {
    }
    close(pipe_ends[0]);
    ASSERT_THAT(tally(disk), testing::AnyOf(reported, reported + 1));
  }
  EXPECT_THAT(told, testing::IsEmpty());
}
#endif

TEST_F(Saves, ADamagedFileIsSetAsideAndItsLastGoodCopyLoaded) {
  set_tally(41);
  std::string& text = storage.files["profiles.toml"];
  text.replace(text.find("41"), 2, "47");
  const std::string damaged = text;
  EXPECT_EQ(tally(storage), 41);
  EXPECT_EQ(storage.files["profiles.toml.damaged-1"], damaged);
  EXPECT_EQ(tally(storage), 41);
  EXPECT_THAT(told, ElementsAre(HasSubstr("profiles.toml is damaged")));
}

TEST_F(Saves, AFileFromANewerVersionIsLeftAlone) {
  storage.files["settings.toml"] = "version = 2\n[video]\nholograms = true\n";
  const auto before = storage.files;
  EXPECT_FALSE(Stored<ui::Settings>(storage, log).change([](ui::Settings& settings) {
    settings.map = false;
  }));
  EXPECT_EQ(storage.files, before);
  EXPECT_THAT(told, ElementsAre(HasSubstr("newer version")));
}

TEST_F(Saves, AWrongSettingIsNamedWithItsLineAndTheRestAreKept) {
  const ui::Settings settings = settings_from(
      "[video]\nwidth = 99999\nquality = \"superb\"\n[sound]\nmusic_volume = 20\ncalls = "
      "early\nvolume = 3\n[player1]\nbrake = [{ key = \"x\" }]\n");
  ui::Settings expected{.music_percent = 20};
  expected.bindings[0].sources[index_of(input::Action::brake)] = {{.index = 27}};
  EXPECT_TRUE(settings == expected);
  EXPECT_THAT(told, testing::UnorderedElementsAre(HasSubstr("settings.toml, line 2: 'width'"),
                                                  HasSubstr("line 3: 'quality' must be one of"),
                                                  HasSubstr("line 6"),
                                                  HasSubstr("line 7: 'volume' is not a setting")));
}

TEST_F(Saves, TheKeysOfAnOlderFileAreNotSharedWithRewindOrTheThirdPlayer) {
  const input::PlayerBindings defaults = ui::Settings().bindings;
  const input::PlayerBindings read =
      settings_from(
          "[player1]\nbrake = [{ key = \"z\" }]\nthrottle = [{ key = \"i\" }]\n"
          "[player2]\nshift_up = [{ device = \"pad\", button = 11 }]\n")
          .bindings;
  EXPECT_EQ(input::label_of(read[0].of(input::Action::brake).at(0), {}), "Z");
  ASSERT_EQ(read[0].of(input::Action::rewind).size(), 1);
  EXPECT_EQ(input::label_of(read[0].of(input::Action::rewind)[0], {}), "Pad Up");
  EXPECT_EQ(read[1].of(input::Action::rewind).size(), 2) << "the keys stay, and the button goes";
  ASSERT_EQ(read[2].of(input::Action::throttle).size(), 1);
  EXPECT_EQ(read[2].of(input::Action::throttle)[0].kind, input::InputSource::Kind::axis);
  EXPECT_TRUE(read[3] == defaults[3]);

  const std::string on_purpose =
      "[player1]\nbrake = [{ key = \"z\" }]\nrewind = [{ key = \"z\" }]\n";
  EXPECT_TRUE(settings_from(on_purpose).bindings[0].of(input::Action::rewind) ==
              read[0].of(input::Action::brake));
  EXPECT_TRUE(settings_from("").bindings == defaults) << "no two defaults clash";
}

TEST_F(Saves, SettingsAreReadAsAnEditorSavesThem) {
  EXPECT_EQ(settings_from("\xef\xbb\xbf[Display]\r\n\r\n  UNITS\t= 'Imperial'  # mine\r\n").units,
            ui::Units::imperial);
  EXPECT_THAT(told, testing::IsEmpty());
}

TEST_F(Saves, AnySettingsAndAnyNameAreReadBackAsTheyWereWritten) {
  EXPECT_TRUE(rc::check([&] {
    ui::Settings settings;
    for (const ui::Option& option : ui::all_options())
      option.set(settings, *rc::gen::inRange(option.low, option.high + 1));
    const std::string name =
        *rc::gen::container<std::string>(rc::gen::inRange<char>(1, 127)) + "ł\"\n";
    input::rebind(settings.bindings, 1, input::Action::gear_6,
                  {input::InputSource::Kind::axis, name, 7, *rc::gen::inRange(-1000, 0) / 1000.0F,
                   0.7F, 3, 150});
    RC_ASSERT(settings_from(settings.text()) == settings);
    RC_ASSERT(Profiles::read(TomlValue::parse(Profiles{{{.name = name}}}.text(), "p"), log)
                  .drivers[0]
                  .name == name);
  }));
  EXPECT_THAT(told, testing::IsEmpty());
}

TEST_F(Saves, FilesAreTheSameInAGermanLocale) {
  const auto files = [] {
    return golden<ui::Settings>("settings-1.toml").second +
           golden<Seasons>("championship-1.toml").second + golden<Records>("records-1.toml").second;
  };
  const std::string in_c = files();
  if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr)
    GTEST_SKIP() << "there is no German locale; ./run test makes one";
  std::locale::global(std::locale("de_DE.UTF-8"));
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  const std::string in_german = files();
  std::locale::global(std::locale::classic());
  EXPECT_EQ(in_german, in_c);
}

TEST(GoldenFiles, OfEachFormatOpenWhole) {
  const ui::Settings settings = golden<ui::Settings>("settings-1.toml").first;
  EXPECT_EQ(settings.units, ui::Units::imperial);
  EXPECT_EQ(settings.bindings[0].of(input::Action::throttle).back().rest, 0.985F);

  // Later formats only add keys and values, so an old file is written again as it was.
  const auto between_version_and_check = [](const std::string& text) {
    return text.substr(0, text.rfind("# check")).substr(text.find('\n'));
  };
  const auto expect_rewritten = [&](const std::string& text, const std::string& name) {
    EXPECT_EQ(between_version_and_check(text),
              between_version_and_check(read_file("tests/golden/" + name)));
  };

  const auto [profiles, profiles_text] = golden<Profiles>("profiles-1.toml");
  EXPECT_EQ(profiles.drivers[0].name, "Åsa \"Ö\" Łuk");
  EXPECT_EQ(profiles.drivers[0].medals.at(0).event, "finland");
  expect_rewritten(profiles_text, "profiles-1.toml");

  expect_rewritten(golden<Profiles>("profiles-2.toml").second, "profiles-2.toml");

  const auto [records, records_text] = golden<Records>("records-1.toml");
  EXPECT_EQ(records.stages.at(1).stage, "finland-01");
  // Only the times are written in another way.
  const auto without_times = [](const std::string& text) {
    return std::regex_replace(text, std::regex("split(_steps|s_cs) = .*"), "");
  };
  EXPECT_EQ(without_times(between_version_and_check(records_text)),
            without_times(between_version_and_check(read_file("tests/golden/records-1.toml"))));
  EXPECT_THAT(records_text, HasSubstr("splits_cs = [1476, 2900, 4404, 5804, 7012, 8440, 9940, "
                                      "11340, 12548, 13976, 15476, 16876]"));

  const auto [seasons, seasons_text] = golden<Seasons>("championship-1.toml");
  const importer::ContentRegistry registry;
  const Championship championship(registry, seasons.all.at(0));
  EXPECT_EQ(championship.next_race().stage, "greece-02");
  EXPECT_FALSE(championship.next_race().starters[0].damage.hits.empty());
  expect_rewritten(seasons_text, "championship-1.toml");
  expect_rewritten(golden<Seasons>("championship-3.toml").second, "championship-3.toml");

  expect_rewritten(golden<Records>("records-2.toml").second, "records-2.toml");
  for (const auto& [text, name] :
       {std::pair{golden<Profiles>("profiles-3.toml").second, "profiles-3.toml"},
        {golden<Records>("records-3.toml").second, "records-3.toml"},
        {golden<Seasons>("championship-4.toml").second, "championship-4.toml"}})
    EXPECT_EQ(text, read_file(std::string("tests/golden/") + name));
}

TEST(Records, OfVersion2GetTheirClassAndWetnessFromTheCarAndTheWeather) {
  std::string text = read_file("tests/golden/records-2.toml");
  text.replace(text.find("cloudy"), 6, "drizzle");
  const Records records = Records::read(TomlValue::parse(text, "records.toml"), {});
  ASSERT_EQ(records.stages.size(), 5);
  EXPECT_EQ(records.stages[0].car_class, "works-hatch");
  EXPECT_TRUE(records.stages[0].wet);
  EXPECT_FALSE(records.stages[1].wet);
  EXPECT_EQ(records.stages[4].car_class, "my:special");
}

TEST(Records, OfVersion2FindACarFilesClassInTheirReplay) {
  MemoryStorage storage;
  storage.files["replays/records/r.hairpin"] = read_file("tests/golden/replay-1-car-file.hairpin");
  Stored<Records>(storage, {}).change([](Records& records) {
    // A class that is the car's id is not written, which is how version 2 has it.
    records.stages.push_back({.car = "car-1.toml",
                              .splits_cs{100},
                              .replay = "replays/records/r.hairpin",
                              .car_class = "car-1.toml"});
  });
  ASSERT_THAT(storage.files["records.toml"], testing::Not(HasSubstr("class")));
  EXPECT_EQ(SaveData(storage, {}, {}).records->stages.at(0).car_class, "works-saloon");
}

TEST(Records, AMedalIsNeverLostAndIsKeptByDriverClassAndWetness) {
  Records records = golden<Records>("records-3.toml").first;
  const StageMedal gold = records.medals.at(0);
  ASSERT_EQ(gold.won, MedalTier::gold);
  StageMedal slower = gold;
  slower.won.reset();
  records.keep_medal(slower);
  EXPECT_EQ(records.medal_standing(gold).won, MedalTier::gold);
  for (const auto& change : std::vector<std::function<void(StageMedal&)>>{
           [](StageMedal& other) { other.driver = "Bo"; },
           [](StageMedal& other) { other.car_class = "wedge"; },
           [](StageMedal& other) { other.wetness_percent = 70; },
           [](StageMedal& other) { ++other.drive_hash; }}) {
    StageMedal other = gold;
    change(other);
    EXPECT_EQ(records.medal_standing(other).won, std::nullopt);
  }
  StageMedal retuned = gold;
  ++retuned.rules;
  EXPECT_EQ(records.medal_standing(retuned).won, MedalTier::gold);
  EXPECT_EQ(records.medal_standing(retuned).times_cs, std::nullopt);
}

TEST(Records, AnOlderOneStaysAndStandsApart) {
  Records records;
  records.keep_if_best(
      {.drive_hash = 9, .rules = classic_rules - 1, .driver = "Ann", .splits_cs{100}});
  EXPECT_EQ(records.best({.drive_hash = 9}), nullptr);
  EXPECT_TRUE(records.keep_if_best({.drive_hash = 9, .driver = "Ann", .splits_cs{120}}));
  EXPECT_FALSE(records.keep_if_best({.drive_hash = 9, .driver = "Ann", .splits_cs{121}}));
  ASSERT_EQ(records.stages.size(), 2);
  EXPECT_TRUE(records.stages[0].has_older_rules());

  records.offer_best_lap({.drive_hash = 9, .laps = 3, .splits_cs{50, 110, 150, 200, 260, 300}});
  EXPECT_THAT(records.best_lap({.drive_hash = 9})->splits_cs, ElementsAre(40, 90));
}

}  // namespace hairpin::game
