// Runs the examples in the README and the manual, on synthetic files with the names that they use.
#include <algorithm>
#include <array>
#include <filesystem>
#include <sstream>

#include "app/command.h"
#include "app/mock_land.h"
#include "app/running_club.h"
#include "content/country.h"
#include "support/disc/synthetic_game.h"
#include "support/disc/synthetic_media.h"
#include "support/disc/synthetic_porsche.h"
#include "support/route_files.h"

namespace hairpin::app {
namespace {

struct CodeBlock {
  std::string page, language, text;
};

std::vector<CodeBlock> code_blocks_of_the_manual() {
  std::vector<std::string> pages{"README.md"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator("docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path().string());
  }
  std::ranges::sort(pages);
  std::vector<CodeBlock> blocks;
  for (const std::string& page : pages) {
    std::istringstream text(read_file(page));
    bool is_inside = false;
    for (std::string line; std::getline(text, line);) {
      if (line.starts_with("```")) {
        is_inside = !is_inside;
        if (is_inside) blocks.push_back({page, line.substr(3)});
      } else if (is_inside) {
        blocks.back().text += line.ends_with('\\') ? line.substr(0, line.size() - 1) : line + '\n';
      }
    }
  }
  return blocks;
}

class ManualSlow : public Command {
 protected:
  void SetUp() override {
    std::vector<glm::dvec3> ride;
    for (int along_m = 0; along_m <= 22'000; along_m += 50)
      ride.emplace_back(300 * std::sin(along_m / 400.0), along_m, 500 + along_m / 100);
    const std::string line =
        "<Placemark><name>SS {}</name><LineString><coordinates>5,45 5,45.0{}"
        "</coordinates></LineString></Placemark>";
    Members files{{"ride.gpx", gpx_of(ride)},
                  {"Downloads/morning-ride.gpx", gpx_of(winding_road())},
                  {"rally.kml", "<kml>" + fmt::format(fmt::runtime(line), 1, 1) +
                                    fmt::format(fmt::runtime(line), 2, 2) + "</kml>"},
                  {"N45E005.hgt", mock_hgt()},
                  {"region.osm", mock_osm(45, 5)},
                  {"CMR2.iso", SyntheticIso(synthetic_game()).iso},
                  {"Games/CMR2.iso", SyntheticIso(synthetic_game()).iso},
                  {"CMR2.cue", "FILE \"CMR2.iso\" BINARY\n TRACK 01 MODE1/2048\n"},
                  {"tests/golden/stage-2-land.toml", read_file("tests/golden/stage-2-land.toml")}};
    for (const auto& [name, bytes] : synthetic_porsche_game()) {
      std::string alps = lower_case(name);
      if (const std::size_t at = alps.find("lane"); at != std::string::npos)
        alps.replace(at, 4, "alps");
      files["Games/Porsche/" + alps] = bytes;
    }
    install_files(scratch / "", files);
    for (const char* copy : {"Games/CMR2", "cdrom"})
      install_files(scratch / copy, synthetic_game());
    std::filesystem::copy("examples", scratch / "examples",
                          std::filesystem::copy_options::recursive);
    std::filesystem::copy("examples/cars/privateer.toml", scratch / "privateer.toml");
    prefix = "export HOME=\"$PWD\" &&";
  }

  /// Runs the line if it is one of the game's commands, and returns whether it was.
  bool try_command(std::string line) {
    constexpr std::array builds{"test", "lint", "package", "web", "build"};
    line = line.substr(0, line.find(" #")) + ' ';
    if (!line.starts_with("hairpin ") && !line.starts_with("./run ")) return false;
    // No test may contact the real services. import_command_test.cpp gives this option a mock.
    if (line.find("--fetch") != std::string::npos) return false;
    std::string command;
    std::istringstream(line) >> command >> command;
    // With no command, the window opens.
    if (line.starts_with(command) || std::ranges::count(builds, command) > 0) return false;
    std::string arguments = line.substr(line.find(' '));
    for (const auto& [theirs, ours] : {std::pair<std::string, std::string>{"/media/cdrom", "cdrom"},
                                       {"192.168.1.20", "127.0.0.1"},
                                       {"https://club.example.org", club.address}}) {
      if (const std::size_t at = arguments.find(theirs); at != std::string::npos)
        arguments.replace(at, theirs.size(), ours);
    }
    if (command == "championship") arguments += "--stages 1";
    if (command == "host" || command == "serve") arguments += "--bind 127.0.0.1 --port 0";

    SCOPED_TRACE(line);
    if (line.find("--headless") != std::string::npos || command == "serve") {
      expect_to_wait_for_players(arguments);
    } else if (command == "play" || command == "replay" || command == "host" || command == "join") {
      // These commands load and validate all their inputs before they open a display.
      EXPECT_EQ(run(arguments), 1);
      EXPECT_THAT(err, testing::HasSubstr("there is no display"));
    } else if (command == "import") {
      EXPECT_EQ(run("info " + json_of(arguments)["file"].get<std::string>()), 0) << err;
    } else {
      EXPECT_EQ(run(arguments), 0) << err;
    }
    return true;
  }

  void expect_to_wait_for_players(const std::string& arguments) {
    constexpr int timed_out = 124;
    const std::string usual = std::exchange(prefix, prefix + " timeout 2");
    EXPECT_EQ(run(arguments), timed_out) << err;
    prefix = usual;
  }

  RunningClub club{scratch / "example-club"};
};

TEST_F(ManualSlow, EveryCommandWorks) {
  int commands = 0;
  for (const CodeBlock& block : code_blocks_of_the_manual()) {
    SCOPED_TRACE(block.page);
    std::istringstream text(block.language == "sh" ? block.text : "");
    for (std::string line; std::getline(text, line);) commands += try_command(line) ? 1 : 0;
  }
  EXPECT_GT(commands, 25);
}

TEST_F(ManualSlow, EveryStageCarAndInputsFileIsDriven) {
  int files = 0;
  for (const CodeBlock& block : code_blocks_of_the_manual()) {
    if (block.text.find("closes =") != std::string::npos) {
      write_file(scratch / "example-club/events/example.toml", block.text);
      EXPECT_EQ(RunningClub(scratch / "example-club").warnings, "");
      continue;
    }
    const bool is_car = block.text.find("class =") != std::string::npos;
    const bool is_stage = block.text.find("notes =") != std::string::npos;
    if (block.language != "csv" && !(block.language == "toml" && (is_car || is_stage))) continue;
    write_file(scratch / ("example." + block.language), block.text);
    const char* arguments = block.language == "csv" ? "pad-gravel --seconds 3 --inputs example.csv"
                            : is_car                ? "pad-gravel --seconds 3 --car example.toml"
                                                    : "example.toml";
    EXPECT_GT(json_of(fmt::format("drive {}", arguments))["distance_m"], 10) << block.text;
    ++files;
  }
  EXPECT_GE(files, 3);
}

TEST_F(ManualSlow, AnImportedRoadIsReadBackInEveryCountry) {
  for (const std::string& country : content::ids_of(content::Country::rallies())) {
    const auto imported =
        json_of(fmt::format("import rally.kml --track 1 --country {0} -o {0}.toml", country));
    const auto stage = json_of(fmt::format("info {}.toml", country));
    EXPECT_EQ(stage["country"], country);
    EXPECT_EQ(stage["name"], "SS 1");
    EXPECT_NEAR(stage["length_m"], 1112, 8);
    EXPECT_EQ(stage["length_m"], imported["length_m"]);
  }
}

}  // namespace
}  // namespace hairpin::app
