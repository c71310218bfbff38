#include <fmt/format.h>
#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "app/command.h"
#include "core/io/files.h"
#include "support/disc/synthetic_game.h"
#include "support/disc/synthetic_media.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::app {

using testing::HasSubstr;

TEST_F(Command, ListAndInfoDescribeTheStages) {
  EXPECT_EQ(json_of("list stages").size(), 106);
  EXPECT_EQ(json_of("list cars")[0]["id"], "kestrel");
  const auto info = json_of("info circuit-02");
  EXPECT_TRUE(info["loop"]);
  ASSERT_EQ(info["route"].size(), info["widths_m"].size());
  const auto point = [&](std::size_t index) {
    return glm::make_vec3(info["route"][index].get<std::vector<double>>().data());
  };
  double length_m = 0;
  for (std::size_t index = 1; index < info["route"].size(); ++index) {
    ASSERT_LE(glm::distance(point(index - 1), point(index)), 5);
    length_m += glm::distance(point(index - 1), point(index));
  }
  EXPECT_NEAR(length_m, info["length_m"], length_m * 0.01);
}

TEST_F(Command, InputsDriveTheCarAndTelemetryCountsWholeTurns) {
  write_file(scratch / "left.csv",
             "time,throttle,brake,steer,handbrake\n0,1,0,0,0\n1,0.4,0,-1,0\n");
  const auto result = json_of("drive pad-tarmac --inputs left.csv --seconds 12 --telemetry t.csv");
  EXPECT_EQ(result["finished"], false);
  EXPECT_EQ(result["steps"], 300);
  const std::string csv = read_file(scratch / "t.csv");
  EXPECT_THAT(csv, testing::StartsWith("time,x,y,z,speed,heading,up_y,wheels_down,gear,rpm,"
                                       "throttle,brake,steer,handbrake,distance,surface,damage"));
  EXPECT_EQ(std::ranges::count(csv, '\n'), 302);
  std::istringstream last_row(csv.substr(csv.rfind("\n12,")));
  std::string heading;
  for (int column = 0; column <= 5; ++column) std::getline(last_row, heading, ',');
  EXPECT_GT(std::stod(heading), 400);
  EXPECT_NE(json_of("drive pad-tarmac --inputs left.csv --seconds 12 --input-mode keys")["hash"],
            result["hash"]);
}

TEST_F(Command, APipeIsOneLineOutAndOneInForEachStep) {
  std::string answers;
  for (int step = 0; step < 50; ++step)
    answers += "{\"throttle\": 1, \"brake\": 0, \"steer\": 0, \"handbrake\": false}\n";
  ASSERT_EQ(run("drive pad-gravel --driver pipe --seconds 2", answers), 0) << err;
  ASSERT_EQ(std::ranges::count(out, '\n'), 51);
  EXPECT_EQ(nlohmann::json::parse(out.substr(0, out.find('\n')))["surface"], "gravel");
  const auto piped = nlohmann::json::parse(out.substr(out.rfind('{')));
  write_file(scratch / "go.csv", "time,throttle,brake,steer,handbrake\n0,1,0,0,0\n");
  EXPECT_EQ(piped["hash"], json_of("drive pad-gravel --inputs go.csv --seconds 2")["hash"]);
  EXPECT_EQ(run("drive pad-gravel --driver pipe", answers), 1);
  EXPECT_THAT(err, HasSubstr("line 51: the input ended"));
}

TEST_F(Command, WrongUsageIsStatus2AndAFailureIs1EachWithOneLine) {
  expect_refusal("drive finland-99", 2, "no stage 'finland-99'");
  expect_refusal("drive pad-snow --car bus", 2, "no car 'bus'");
  expect_refusal("drive pad-snow --weather fine", 2, "choose from clear");
  expect_refusal("drive pad-snow --time 25:00", 2, "HH:MM");
  expect_refusal("drive pad-snow --seconds nan", 2, "--seconds");
  expect_refusal("drive cmr2:fra02", 2, "needs --data");
  expect_refusal("fly", 2, "fly");
  expect_refusal("drive gone.gpx", 1, "gone.gpx: there is no such file");
  expect_refusal("drive pad-snow --telemetry nowhere/t.csv", 1, "nowhere/t.csv: cannot be written");
  expect_refusal("drive pad-wall", 1, "not finished");
  expect_refusal("play pad-snow", 1, "no display");
}

TEST_F(Command, ARecordedRunVerifiesInANewProcessAndADamagedOneIsRefused) {
  const auto driven = json_of("drive circuit-01 --opponents 2 --record r.hairpin");
  const auto checked = json_of("verify r.hairpin");
  EXPECT_EQ(checked["valid"], true);
  EXPECT_EQ(checked["hash"], driven["hash"]);
  EXPECT_EQ(checked["time_s"], driven["time_s"]);

  write_file(scratch / "cut.hairpin", read_file(scratch / "r.hairpin").substr(0, 900));
  expect_refusal("verify cut.hairpin --json", 1, "cut.hairpin: the replay is damaged or cut short");
  EXPECT_EQ(nlohmann::json::parse(out)["valid"], false);
  expect_refusal("play pad-snow --ghost r.hairpin", 2, "driven on circuit-01");
  expect_refusal("replay r.hairpin", 1, "no display");
}

TEST_F(CommandSlow, AScriptIsReadAsPeopleTypeItAndAWrongLineStopsItBeforeItStarts) {
  write_file(
      scratch / "s.txt",
      "\xef\xbb\xbf# To the options\r\n\r\n  KEY\tUp \r\npad UP\r\nkey up\r\nkey Return\r\nDump");
  EXPECT_EQ(json_of("script s.txt")["page"], "options");
  write_file(scratch / "s.txt", "dump\nwait soon\n");
  expect_refusal("script s.txt", 1, "s.txt, line 2: 'soon' is not a number of seconds");
  EXPECT_EQ(out, "");
}

TEST_F(CommandSlow, StoppingAChampionshipChangesNothing) {
  const auto unbroken = json_of("championship --driver keys --stages 5");
  EXPECT_EQ(unbroken["rallies_done"], 1);
  json_of("championship --driver keys --stages 3");
  EXPECT_EQ(json_of("championship --driver keys --resume --stages 2"), unbroken);
}

TEST_F(CommandLong, KeysWinAWholeNoviceChampionshipAndStoppingChangesNothing) {
  const auto whole = json_of("championship --driver keys --seed 7");
  EXPECT_EQ(whole["finished"], true);
  EXPECT_EQ(whole["stages_done"], 8 * 4 + 4);
  EXPECT_EQ(whole["standings"][0]["player"], true);

  EXPECT_EQ(json_of("championship --driver keys --seed 7 --stages 3")["stages_done"], 3);
  EXPECT_EQ(json_of("championship --driver keys --resume --stages 5")["stages_done"], 8);
  EXPECT_EQ(json_of("championship --driver keys --resume"), whole);
}

TEST_F(CommandSlow, KeysDoNotGetThroughAnExpertChampionship) {
  const auto result = json_of("championship --driver keys --difficulty expert");
  EXPECT_EQ(result["qualified"], false);
  EXPECT_EQ(result["standings"][0]["player"], false);
}

TEST_F(CommandSlow, WithNoDisplayTheAutopilotDrivesAndAPictureIsNamed) {
  ASSERT_EQ(run(""), 0) << err;
  EXPECT_THAT(out, testing::AllOf(HasSubstr("no display"), HasSubstr("Split 1"),
                                  HasSubstr("Finish"), HasSubstr("hairpin-finland-01.png")));
  EXPECT_GT(std::filesystem::file_size(scratch / "hairpin-finland-01.png"), 500'000);
}

TEST_F(CommandSlow, APictureHasBlueSkyOverSnowAndIsDarkAtNight) {
  ASSERT_EQ(run("shot pad-snow --size 160x90 --quality low --no-hud --time 12:00 -o day.png"), 0)
      << err;
  const glm::vec3 sky = colour_in("day.png", {0, 0}, {1, 0.2});
  EXPECT_GT(sky.b, sky.r + 30);
  EXPECT_GT(colour_in("day.png", {0, 0.6}, {0.3, 1}).r, 170);
  ASSERT_EQ(run("shot pad-snow --size 160x90 --quality medium --no-hud --time 23:00 --camera "
                "bonnet -o night.png"),
            0)
      << err;
  EXPECT_LT(colour_in("night.png", {0, 0}, {1, 0.2}).b, 60);
  EXPECT_GT(colour_in("night.png", {0.45, 0.5}, {0.55, 0.58}).r,
            2 * colour_in("night.png", {0, 0.5}, {0.1, 0.58}).r)
      << "the headlights";
}

TEST_F(CommandSlow, AVeryWideOrUprightPictureIsFilledToItsCorners) {
  for (const char* size : {"512x144", "90x160"}) {
    ASSERT_EQ(run(fmt::format(
                  "shot pad-snow --size {} --quality low --no-hud --time 12:00 -o a.png", size)),
              0)
        << err;
    for (const float left : {0.0F, 0.9F}) {
      EXPECT_GT(colour_in("a.png", {left, 0}, {left + 0.1F, 0.1}).b, 170) << size;
      EXPECT_GT(colour_in("a.png", {left, 0.9}, {left + 0.1F, 1}).r, 120) << size;
    }
  }
}

TEST_F(CommandLong, HalfAnHoursReplayHoldsInANewProcess) {
  write_file(scratch / "circles.csv", "time,steer,throttle,brake,handbrake\n0,0.4,0.7,0,0\n");
  const auto driven =
      json_of("drive pad-gravel --inputs circles.csv --seconds 1800 --record r.hairpin");
  EXPECT_EQ(json_of("verify r.hairpin")["hash"], driven["hash"]);
}

TEST_F(Command, InspectCountsWhatAFileHolds) {
  install_files(scratch / "", synthetic_game());
  const auto stage = json_of("inspect Game/Tracks/France/Fra02Hi.bfl");
  EXPECT_EQ(stage["members"], 14);
  EXPECT_EQ(stage["placements"], 2);
  EXPECT_EQ(json_of("inspect Game/Cars/205a1N.c3d")["triangles"], 16);
  write_file(scratch / "d.iso", SyntheticIso(synthetic_game()).iso);
  EXPECT_EQ(json_of("inspect d.iso")["members"], 8);
  write_file(scratch / "letter.doc", "Dear Sir");
  expect_refusal("inspect letter.doc", 1, "letter.doc: this is no file of a game");
}

TEST_F(Command, ExtractWritesPicturesAsPngAndNothingOutsideItsFolder) {
  write_file(scratch / "a.bfl", archive_payload({{"../up.txt", "a"},
                                                 {"..", "b"},
                                                 {scratch / "root.txt", "c"},
                                                 {"sky.dds", synthetic_dds()},
                                                 {"sky.png", "d"}}));
  const auto written = json_of("extract a.bfl -o x")["files"];
  EXPECT_EQ(written.size(), 5);
  for (const std::string name : written)
    EXPECT_TRUE(std::filesystem::equivalent(std::filesystem::path(scratch / name).parent_path(),
                                            scratch / "x"))
        << name;
  EXPECT_EQ(colour_in("x/sky.png", {0, 0}, {1, 1}), glm::vec3(255));

  std::filesystem::create_directory(scratch / "y");
  std::filesystem::create_symlink(scratch / "elsewhere", scratch / "y/sky.png");
  expect_refusal("extract a.bfl -o y", 1, "sky.png: this is a link");
  std::filesystem::rename(scratch / "y/sky.png", scratch / "y/sky.2.png");
  expect_refusal("extract a.bfl -o y", 1, "sky.2.png: this is a link");
  EXPECT_FALSE(std::filesystem::exists(scratch / "elsewhere"));
}

TEST_F(CommandSlow, CheckNamesWhatFailsAndItsReportNamesNoFolderOfTheUsers) {
  Members files = synthetic_game();
  files["Game/Tracks/France/fra01hi.bfl"] = "Not an archive";
  install_files(scratch / "private", files);
  EXPECT_EQ(run("check --data private --json"), 1);
  const auto result = nlohmann::json::parse(out);
  EXPECT_EQ(result["ok"], 10);
  EXPECT_EQ(result["failed"], 1);
  EXPECT_THAT(result["report"],
              testing::AllOf(HasSubstr("fra01hi.bfl: this is not"), HasSubstr("European edition"),
                             HasSubstr("fra02 length: expected 4.8 km, found 0.3 km"),
                             HasSubstr("stages: 2, where the European CD has 94"),
                             testing::Not(HasSubstr("private"))));
}

TEST_F(Command, AnImageThatIsFoundBesideItsCueIsNamedWithoutTheUsersFolders) {
  const std::string iso = SyntheticIso(synthetic_game()).iso;
  write_file(scratch / "DISC.BIN", iso.substr(0, iso.size() / 2));
  write_file(scratch / "disc.cue", "FILE \"disc.bin\" BINARY\nTRACK 01 MODE1/2048");
  EXPECT_EQ(run("check --data disc.cue"), 1);
  EXPECT_THAT(out + err,
              testing::AllOf(HasSubstr("DISC.BIN"), testing::Not(HasSubstr(scratch / ""))));
}

TEST_F(CommandSlow, AHostAndEightProcessesOnLoopbackAgreeWithAnOfflineRun) {
  write_file(scratch / "s.toml", "country = 'kenya'\nnotes = '100, L4, 50, R3, 200'");
  write_file(scratch / "race.sh", R"sh(
    export HAIRPIN_HOME=home
    timeout 100 "$1" host s.toml --headless --bind 127.0.0.1 --port 0 --players 8 --json >0.json 2>log &
    for try in $(seq 200); do grep -qs listening log || sleep 0.1; done
    for n in 1 2 3 4 5 6 7 8; do
      timeout 100 "$1" join "$(sed -n 's/.*listening on //p' log)" --headless --name "P$n" --json >$n.json &
    done
    wait)sh");
  ASSERT_EQ(
      std::system(
          fmt::format("cd '{}' && sh race.sh '{}'", scratch / "", program_under_test()).c_str()),
      0);
  const auto results = nlohmann::json::parse(read_file(scratch / "0.json"))["results"];
  ASSERT_EQ(results.size(), 8);
  const auto offline = json_of("drive s.toml");
  for (int player = 1; player <= 8; ++player) {
    EXPECT_EQ(read_file(scratch / fmt::format("{}.json", player)), read_file(scratch / "0.json"));
    EXPECT_EQ(results[player - 1]["time_s"], offline["time_s"]);
  }
}

TEST_F(CommandSlow, TheStandInsCircuitIsRacedBySixCars) {
  const auto folder = find_sample("cmr2-stand-in");
  if (!folder) GTEST_SKIP() << "the sample is not there";
  const auto result = json_of(fmt::format(
      "drive cmr2:cha06 --data '{}' --car cmr2:205 --opponents 5 --laps 3 --audio a.wav",
      std::filesystem::absolute(*folder).string()));
  EXPECT_EQ(result["finished"], true);
  EXPECT_EQ(err, "") << "nothing is missing";
}

TEST_F(CommandSlow, TheStandInsYellowBoardIsOnTheLeft) {
  const auto folder = find_sample("cmr2-stand-in");
  if (!folder) GTEST_SKIP() << "the sample is not there";
  ASSERT_EQ(run(fmt::format("shot cmr2:fra02 --data '{}' --no-hud -o s.png",
                            std::filesystem::absolute(*folder).string())),
            0)
      << err;
  const glm::vec3 left = colour_in("s.png", {0.35, 0.37}, {0.41, 0.42});
  EXPECT_GT(left.r, left.b + 100);
  const glm::vec3 right = colour_in("s.png", {0.59, 0.37}, {0.65, 0.42});
  EXPECT_LT(right.r, right.b + 50);
}

TEST_F(Command, InfoSpellsPaceNotesInPlainWords) {
  write_file(scratch / "s.toml",
             "country = 'kenya'\nnotes = \"100, L4 keep in, 100, R3 don't cut, 100\"");
  ASSERT_EQ(run("info s.toml"), 0) << err;
  EXPECT_THAT(out, testing::AllOf(testing::HasSubstr("keep in"), testing::HasSubstr("don't cut")));
  EXPECT_THAT(json_of("info s.toml")["notes"].dump(),
              testing::AllOf(testing::HasSubstr("keep in"), testing::HasSubstr("dont cut")));
}

TEST_F(CommandSlow, VerifyNamesEveryCar) {
  ASSERT_EQ(run("drive circuit-01 --opponents 2 --seconds 1 --record r.hairpin"), 0) << err;
  ASSERT_EQ(run("verify r.hairpin"), 0) << err;
  EXPECT_THAT(out, testing::StartsWith("Valid: autopilot did not finish"));
  EXPECT_EQ(std::ranges::count(out, '\n'), 4) << out;
}

TEST_F(CommandSlow, AHeadlessPlayerIsToldOfACarSwapAndAtOnceOfAnInterruptedHost) {
  write_file(scratch / "car.toml", "name = 'Mine'\nclass = 'works-hatch'\n");
  write_file(scratch / "interrupt.sh", R"sh(export HAIRPIN_HOME=home
    timeout 60 "$1" host --headless --bind 127.0.0.1 --port 0 --players 2 --record h.hairpin 2>host &
    host=$!
    for try in $(seq 200); do grep -qs listening host || sleep 0.1; done
    timeout 60 "$1" join "$(sed -n 's/.*listening on //p' host)" --headless --car car.toml 2>player &
    for try in $(seq 200); do grep -qs 'your car' player || sleep 0.1; done
    kill -INT $host
    for try in $(seq 30); do grep -qs 'has gone' player || sleep 0.1; done
    cp player early
    wait)sh");
  ASSERT_EQ(
      std::system(fmt::format("cd '{}' && sh interrupt.sh '{}'", scratch / "", program_under_test())
                      .c_str()),
      0);
  EXPECT_THAT(read_file(scratch / "early"),
              testing::AllOf(testing::HasSubstr("Not everyone has your car"),
                             testing::HasSubstr("the host has gone")));
}

}  // namespace hairpin::app
