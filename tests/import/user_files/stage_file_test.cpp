#include "import/user_files/stage_file.h"
#include "core/io/files.h"
#include "core/io/memory_storage.h"
#include "core/io/serialise.h"
#include "import/content_registry.h"
#include "import/user_files/user_file.h"
#include "support/random_stage_file.h"
#include "support/scratch.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::importer {
namespace {

using testing::HasSubstr;

content::Route route_written(const std::string& notes, const std::string& more = {}) {
  return plan_stage_from(
             {fmt::format("country = \"finland\"\n{}notes = \"\"\"\n{}\"\"\"", more, notes),
              "s.toml"})
      .route;
}

TEST(StageFile, TheRoadDoesWhatItsNotesSay) {
  const content::Route route = route_written(
      "100, three left long, 50, jump, hairpin right, onto tarmac, 200", "slope = 5\nwidth = 8\n");
  ASSERT_EQ(route.notes.size(), 4);
  EXPECT_NEAR(to_double(route.notes[0].at_m), 100, 4);
  EXPECT_EQ(route.curvature(50_fx, 20_fx), 0_fx);
  EXPECT_NEAR(1 / to_double(route.curvature(145_fx, 16_fx)), 44, 5) << "a three on gravel";
  EXPECT_LT(route.curvature(route.notes[2].at_m + 24_fx, 16_fx), -0.04_fx);
  const Fixed lip_m = route.notes[1].at_m;
  const auto height_m = [&](Fixed at_m) { return to_double(route.sample(at_m).position.y); };
  EXPECT_GT((2 * height_m(lip_m) - height_m(lip_m - 12_fx) - height_m(lip_m + 12_fx)) / 12, 0.22);
  EXPECT_NEAR(height_m(100_fx) - height_m(50_fx), 2.5, 0.3);
  EXPECT_EQ(route.sample(0_fx).width_m, 8_fx);
  EXPECT_NE(route.sample(0_fx).surface, content::Surface::tarmac);
  EXPECT_EQ(route.sample(route.length_m).surface, content::Surface::tarmac);
}

TEST(StageFile, NotesAreTheSameHoweverTheyAreTyped) {
  const std::uint64_t clean =
      hash_of(route_written("100, three left long, 50, hairpin right").points);
  for (const char* typed :
       {"100m; LEFT 3 Long;50;Right Hairpin",
        "one hundred\r\n\r\nlong L3 # Slippery\r\nfifty metres\r\nhairpin-right.",
        "100 3 left long 50 hairpin right"})
    EXPECT_EQ(hash_of(route_written(typed).points), clean) << typed;
}

TEST(StageFile, AMistakeIsNamedWithItsLineAndASuggestion) {
  const auto message = [](const std::string& notes, const std::string& more = {}) {
    return error_from([&] { return route_written(notes, more); });
  };
  EXPECT_THAT(message("100, three left\n50, hiarpin right"),
              testing::AllOf(HasSubstr("s.toml, line 4"), HasSubstr("did you mean 'hairpin'?")));
  EXPECT_THAT(message("100, three, 50"), HasSubstr("'three left' or 'three right'"));
  EXPECT_THAT(message("100", "widht = 5\n"),
              testing::AllOf(HasSubstr("line 2"), HasSubstr("'width'")));
  EXPECT_THAT(message("100", "width = nan\n"), HasSubstr("line 2"));
  EXPECT_THAT(message("100", "version = 3\n"), HasSubstr("newer version"));
  EXPECT_THAT(message("9000, L3, 9000, R3, 9000, L3, 9000"), HasSubstr("passes 30 km"));
}

TEST(StageFileSlow, TheLongestAndStraightestIsFinished) {
  const content::Stage stage = load_stage_from(
      {"country = 'kenya'\nnotes = '9990, crest, 9900, crest, 9900'", "s.toml"}, {});
  EXPECT_GT(stage.route.length_m, 29'900_fx);
  EXPECT_TRUE(drive_through(stage).finished);
}

TEST(StageFileSlow, TheGoldenFilesKeepTheirHashes) {
  EXPECT_EQ(ContentRegistry().load_stage("tests/golden/stage-1-notes.toml").drive_hash(),
            6871370744505636433U);
  EXPECT_EQ(ContentRegistry().load_stage("tests/golden/stage-1-points.toml").drive_hash(),
            12004697101796563380U);
  EXPECT_EQ(ContentRegistry().load_car("tests/golden/car-1.toml").name, "Privateer");
}

void expect_clean_runs(int count) {
  for (int seed = 0; seed < count; ++seed) {
    const std::string file = random_stage_file(seed);
    const TestDrive test_drive = drive_through(load_stage_from({file, "s.toml"}, {}));
    EXPECT_TRUE(test_drive.finished && test_drive.recoveries == 0) << seed << "\n" << file;
  }
}

TEST(StageFileSlow, RandomOnesAreFinishedWithNoRecovery) { expect_clean_runs(8); }
TEST(StageFileLong, TwoHundredRandomOnesAreFinishedWithNoRecovery) { expect_clean_runs(200); }

TEST(ImportSlow, VentouxKeepsItsLengthAndItsClimb) {
  const auto path = find_sample("roads/ventoux.gpx");
  if (!path) GTEST_SKIP() << "the sample is not there";
  const std::string gpx = read_file(*path);
  EXPECT_THAT(error_from([&] { return read_recorded_line(gpx, "v.gpx", 0, {}); }),
              HasSubstr("--from 0 --to 30"));
  const content::Stage stage =
      load_stage_from({stage_file_of(read_recorded_line(gpx, "v.gpx", 0, 21'070),
                                     {content::Country::from_id("france")}),
                       "v.toml"},
                      {});
  EXPECT_NEAR(to_double(stage.route.length_m), 21'070, 21'070 * 0.03);
  EXPECT_NEAR(to_double(stage.route.climb_m()), 1580, 1580 * 0.05);
  const TestDrive test_drive = drive_through(stage);
  EXPECT_TRUE(test_drive.finished);
  EXPECT_EQ(test_drive.recoveries, 0);
}

TEST(StageFile, AMissingQuoteIsNamedInPlainWords) {
  const auto complaint = [](const char* text) {
    return error_from([&] { return plan_stage_from({text, "s.toml"}); });
  };
  EXPECT_THAT(complaint("country = finland"), HasSubstr("line 1: text goes between \"quotes\""));
  EXPECT_THAT(complaint("\nhour = 17:30\n"), HasSubstr("line 2: text goes between \"quotes\""));
  EXPECT_THAT(complaint("notes = \"100\nL3\""), HasSubstr("line 1: a quote is left open"));
}

TEST(UserFolder, OneThatIsCutShortAnywhereIsReadOrNamed) {
  for (const auto& [golden, name] :
       {std::pair{"car-1.toml", "cars/cut.toml"}, {"stage-1-notes.toml", "stages/cut.toml"}}) {
    const std::string whole = read_file(std::string("tests/golden/") + golden);
    int refusals = 0;
    for (std::size_t size = 1; size < whole.size(); size += 9) {
      MemoryStorage storage;
      storage.files[name] = whole.substr(0, size);
      const auto expect_named = [&](const std::string& text) {
        EXPECT_THAT(text, HasSubstr(name));
        ++refusals;
      };
      ContentRegistry registry({}, expect_named, &storage);
      registry.user_files()->rescan();
      if (!std::string_view(name).starts_with("stages")) continue;
      const std::string why = error_from([&] { return registry.outline("my:cut.toml"); });
      if (!why.empty()) expect_named(why);
    }
    EXPECT_GT(refusals, 5) << name;
  }
}

TEST(UserFolder, ACarWithAFaultIsNamedAndAModelMayNotLeaveItsFolder) {
  MemoryStorage storage;
  storage.files = {{"cars/Bad.toml", "class = 'bus'"},
                   {"cars/sly.toml", "model = '../settings.toml'"}};
  std::string told;
  ContentRegistry registry({}, [&](const std::string& text) { told += text; }, &storage);
  EXPECT_THAT(error_from([&] { return registry.load_car("my:bad"); }),
              HasSubstr("Bad.toml, line 1"));
  registry.user_files()->rescan();
  EXPECT_THAT(told, HasSubstr("cars/Bad.toml, line 1"));
  EXPECT_EQ(registry.cars().back().id, "my:sly");
  EXPECT_NE(registry.load_car("my:sly").make_visuals(), nullptr);
  EXPECT_THAT(told, HasSubstr("is not in its own folder"));
}

}  // namespace
}  // namespace hairpin::importer
