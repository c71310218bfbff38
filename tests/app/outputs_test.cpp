#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "app/cli/output_file.h"
#include "app/command.h"
#include "export/encoders.h"
#include "export/telemetry.h"
#include "support/disc/synthetic_game.h"
#include "support/disc/synthetic_media.h"

namespace hairpin::app {

/// Checks which files a command may overwrite.
class Outputs : public Command {
 protected:
  /// Returns the contents of all the user's files, keyed by path.
  [[nodiscard]] std::map<std::string, std::string> snapshot() const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch / ""))
      files[entry.path()] = entry.is_regular_file() ? first_bytes_of(entry, 1 << 24) : "";
    for (const char* fixtures : {"in", "out", "err"}) files.erase(scratch / fixtures);
    return files;
  }

  void expect_untouched(const std::string& arguments, int status, const std::string& words) {
    const auto before = snapshot();
    expect_refusal(arguments, status, words);
    EXPECT_TRUE(snapshot() == before) << arguments;
  }

  void write_ride() {
    std::string text = "<gpx><trk><trkseg>";
    for (int point = 0; point < 30; ++point)
      text += fmt::format(R"(<trkpt lat="{}" lon="7"><ele>9</ele></trkpt>)", 45 + point * 1e-4);
    write_file(scratch / "ride.gpx", text + "</trkseg></trk></gpx>");
  }

  /// Writes a car whose model is one triangle, with an external buffer and texture.
  void write_car(const std::string& folder) {
    std::filesystem::create_directories(scratch / folder);
    const std::vector<float> corners{0, 0, 0, 1, 1, 0, 0, 0, 4, 0, 0, 1, 0, 0, 1};
    write_file(scratch / (folder + "/body.bin"),
               {reinterpret_cast<const char*>(corners.data()), corners.size() * sizeof(float)});
    write_file(scratch / (folder + "/paint.png"),
               exporter::encode_png(gfx::Image::filled(2, 2, {})));
    write_file(scratch / (folder + "/body.gltf"), R"({"asset":{"version":"2.0"},
      "scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
      "meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1},"material":0}]}],
      "materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],
      "textures":[{"source":0}],"images":[{"uri":"paint.png"}],
      "buffers":[{"uri":"body.bin","byteLength":60}],"bufferViews":[{"buffer":0,"byteLength":60}],
      "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3",
                    "min":[0,0,0],"max":[1,1,4]},
                   {"bufferView":0,"byteOffset":36,"componentType":5126,"count":3,"type":"VEC2"}]})");
    write_file(scratch / (folder + "/mine.toml"), "model = 'body.gltf'");
  }

  const std::string short_drive = "drive pad-snow --seconds 1 ";
  const std::string is_read = "a file that is being read";
};

using OutputsSlow = Outputs;

TEST_F(Outputs, OnlyItsOwnerCanReadAnExportOfSaves) {
  using std::filesystem::perms;
  ASSERT_EQ(run("saves -o a.zip"), 0) << err;
  EXPECT_EQ(std::filesystem::status(scratch / "a.zip").permissions(),
            perms::owner_read | perms::owner_write);
}

TEST_F(Outputs, NeverReplaceAnInputByAnyNameEvenWithForce) {
  write_ride();
  std::filesystem::create_symlink("ride.gpx", scratch / "soft");
  std::filesystem::create_hard_link(scratch / "ride.gpx", scratch / "hard");
  std::filesystem::create_directory_symlink(".", scratch / "here");
  for (const char* name : {"ride.gpx", "soft", "hard", "here/./ride.gpx", "/dev/fd/3 3>>ride.gpx"})
    expect_untouched(fmt::format("import ride.gpx --force -o {}", name), 2, is_read);

  expect_untouched("import ride.gpx -o new.gpx", 2, ".toml");

  // A telemetry file has the columns of an inputs file, so its file type does not protect it.
  ASSERT_EQ(run(short_drive + "--telemetry t.csv"), 0) << err;
  expect_untouched(short_drive + "--inputs t.csv --telemetry ./t.csv --force", 2, is_read);
}

TEST_F(OutputsSlow, NeverReplaceWhatAnInputBringsWithIt) {
  write_ride();
  for (const char* command : {"drive ride.gpx --record", "drive ride.gpx --telemetry",
                              "preview ride.gpx -o", "export ride.gpx -o"})
    expect_untouched(fmt::format("{} ride.gpx --force", command), 2, is_read);

  write_car("home/cars");
  for (const char* command :
       {"export home/cars/mine.toml -o home/cars/body.gltf", "export my:mine -o home/cars/body.bin",
        "preview home/cars/body.gltf -o home/cars/paint.png",
        "shot pad-snow --quality low --car my:mine -o home/cars/paint.png"})
    expect_untouched(fmt::format("{} --force", command), 2, is_read);
  write_file(scratch / "s.txt", "shot first.png\nshot home/cars/paint.png");
  expect_untouched("script s.txt --force", 1, "line 2: home/cars/paint.png: this would overwrite");

  std::filesystem::create_directory(scratch / "voice");
  write_file(scratch / "voice/left.wav",
             exporter::encode_wav(std::vector<std::int16_t>(8000, 9000)));
  const auto before = snapshot();
  EXPECT_EQ(run(short_drive + "--voice voice --audio voice/left.wav --force"), 2);
  EXPECT_TRUE(snapshot() == before);

  write_file(scratch / "d.bin", SyntheticIso(synthetic_game()).iso);
  write_file(scratch / "d.cue", "FILE \"d.bin\" BINARY\n TRACK 01 MODE1/2048\n");
  expect_untouched(short_drive + "--data d.cue --record d.bin --force", 2, is_read);
}

TEST_F(Outputs, NeverReplaceAnotherKindOfFileOrShareOne) {
  write_file(scratch / "go.csv", "time,throttle,brake,steer,handbrake\n0,1,0,0,0\n");
  expect_untouched(short_drive + "--record r.hairpin --telemetry go.csv --force", 1,
                   "not a telemetry file");
  expect_untouched("host --headless --bind 127.0.0.1 --port 0 --record go.csv", 1, "not a replay");
  expect_untouched("join 127.0.0.1:9 --headless --record go.csv", 1, "not a replay");
  std::filesystem::create_symlink("new", scratch / "link");
  expect_untouched(short_drive + "--record new --telemetry link", 2, "two outputs");
  expect_untouched(short_drive + "--record .", 1, "Is a directory");
  write_file(scratch / "hairpin-finland-01.png", "Dear Sir");
  expect_refusal("", 1, "not a PNG picture");
  EXPECT_EQ(out, "") << "it is refused before the drive";
  EXPECT_EQ(read_file(scratch / "hairpin-finland-01.png"), "Dear Sir");
}

TEST_F(Outputs, ReplaceAStageFileOnlyWithForce) {
  write_ride();
  write_file(scratch / "ride.toml", "country = 'kenya'\nnotes = 'a mistake");
  expect_untouched("import ride.gpx -o ride.toml", 1, "--force");
  ASSERT_EQ(run("import ride.gpx -o ride.toml --force"), 0) << err;
  EXPECT_THAT(read_file(scratch / "ride.toml"), testing::HasSubstr("points"));
  expect_untouched("import ride.gpx -o ride.toml", 1, "--force");
}

TEST_F(OutputsSlow, ReplaceTheirOwnEarlierFiles) {
  for (const char* command :
       {"drive pad-snow --seconds 1 --record r --telemetry t --audio a", "export kestrel -o m",
        "preview kestrel --size 16x16 -o p", "livery wren -o l"}) {
    for (int time = 0; time < 2; ++time) EXPECT_EQ(run(command), 0) << err;
  }
  std::string model = read_file(scratch / "m");
  write_file(scratch / "m", model.replace(model.find("Hairpin"), 7, "Blender"));
  expect_untouched("export kestrel -o m", 1, "--force");
  EXPECT_EQ(run("export kestrel -o m --force"), 0) << err;
}

TEST_F(Outputs, KindsAreToldByContent) {
  using enum ExistingFile;
  struct Sample {
    OutputKind kind;
    std::string bytes;
    ExistingFile is;
  };
  const std::string png = exporter::encode_png(gfx::Image::filled(2, 2, {}));
  const std::string wav = exporter::encode_wav(std::vector<std::int16_t>(8));
  std::string spreadsheet =
      "\xef\xbb\xbf" + exporter::Telemetry::csv_header(content::Handling::classic);
  std::ranges::replace(spreadsheet, ',', ';');
  const std::vector<Sample> samples{
      {OutputKind::picture, png, replaceable},
      {OutputKind::picture, std::string(png).replace(37, 4, "sRGB"), users_work},
      {OutputKind::sound, wav, replaceable},
      {OutputKind::sound, std::string(wav).replace(22, 1, "\x01"), users_work},
      {OutputKind::telemetry, exporter::Telemetry::csv_header(content::Handling::classic),
       replaceable},
      {OutputKind::telemetry, spreadsheet, users_work},
      {OutputKind::replay, read_file("tests/golden/replay-1-rules-1.hairpin"), replaceable},
      {OutputKind::model, R"({"asset": {"version": "2.0"}})", users_work},
      {OutputKind::stage, read_file("tests/golden/stage-1-notes.toml"), users_work},
      {OutputKind::stage, read_file("tests/golden/stage-1-points.toml"), users_work},
      {OutputKind::stage, read_file("tests/golden/car-1.toml"), other_kind},
      {OutputKind::stage, read_file("tests/golden/championship-1.toml"), other_kind},
      {OutputKind::stage, read_file("tests/golden/settings-1.toml"), other_kind}};
  for (const Sample& sample : samples) {
    write_file(scratch / "file", sample.bytes);
    for (const Sample& output : samples)
      EXPECT_EQ(classify_existing(scratch / "file", output.kind),
                output.kind == sample.kind ? sample.is : other_kind)
          << &sample - samples.data() << " as " << description_of(output.kind);
  }
  write_file(scratch / "file", "");
  EXPECT_EQ(classify_existing(scratch / "file", OutputKind::stage), replaceable);
}

TEST_F(Outputs, AFailedWriteOrRunLeavesTheOldFile) {
  ASSERT_EQ(run(short_drive + "--telemetry t.csv --record r.hairpin"), 0) << err;
  expect_untouched("drive pad-snow --driver pipe --telemetry t.csv", 1, "the input ended");
  EXPECT_EQ(run("drive pad-snow --driver pipe --telemetry partial.csv"), 1);
  EXPECT_THAT(read_file(scratch / "partial.csv"), testing::HasSubstr("\n0,"));

  prefix = "ulimit -f 1 &&";
  expect_untouched("drive pad-snow --seconds 9 --telemetry t.csv", 1, "t.csv: cannot be written");
  expect_untouched("drive circuit-01 --seconds 9 --record r.hairpin", 1, "cannot be written");
}

TEST_F(Outputs, NothingChangesBeforeTheCommit) {
  write_file(scratch / "old", "before");
  {
    platform::AtomicFile file{platform::WriteTarget(scratch / "old")};
    file.append(std::string(1 << 20, 'x'));
    EXPECT_EQ(read_file(scratch / "old"), "before");
  }
  EXPECT_EQ(snapshot(), (std::map<std::string, std::string>{{scratch / "old", "before"}}));
}

TEST_F(Outputs, LinksAndPermissionsAreKeptAndStreamsAreWrittenInPlace) {
  using std::filesystem::perms;
  std::filesystem::create_directory(scratch / "kept");
  std::filesystem::create_symlink("kept/t.csv", scratch / "t.csv");
  OutputFile output(scratch / "t.csv", OutputKind::telemetry, false);
  output.write(exporter::Telemetry::csv_header(content::Handling::classic));
  std::filesystem::permissions(scratch / "kept/t.csv", perms::owner_read | perms::owner_write);
  ASSERT_EQ(run(short_drive + "--telemetry t.csv"), 0) << err;
  EXPECT_TRUE(std::filesystem::is_symlink(scratch / "t.csv"));
  EXPECT_EQ(std::filesystem::status(scratch / "t.csv").permissions(),
            perms::owner_read | perms::owner_write);

  const std::string whole = read_file(scratch / "kept/t.csv") + out;
  ASSERT_EQ(run(short_drive + "--telemetry /dev/stdout --record /dev/null"), 0) << err;
  EXPECT_EQ(out, whole);
  prefix = "mkfifo pipe && { timeout 60 cat pipe >copy & } && trap wait EXIT &&";
  ASSERT_EQ(run(short_drive + "--telemetry pipe"), 0) << err;
  EXPECT_EQ(read_file(scratch / "copy") + out, whole);
}

TEST_F(Outputs, ExtractKeepsChangedFilesAndThenWritesNothing) {
  write_file(scratch / "a.bfl",
             archive_payload({{"a.dat", "a"}, {"sky.dds", synthetic_dds()}, {"z.dat", "z"}}));
  const auto files = json_of("extract a.bfl -o x");
  const auto extracted = snapshot();
  EXPECT_EQ(json_of("extract a.bfl -o x"), files);

  std::filesystem::remove(scratch / "x/a.dat");
  write_file(scratch / "x/z.dat", "z, and my notes");
  expect_untouched("extract a.bfl -o x", 1, "x/z.dat: this would overwrite a file that has been");
  EXPECT_EQ(json_of("extract a.bfl -o x --force"), files);
  EXPECT_TRUE(snapshot() == extracted);

  write_file(scratch / "self.bfl", archive_payload({{"a.dat", "a"}, {"self.bfl", "b"}}));
  expect_untouched("extract self.bfl -o . --force", 2, is_read);
  expect_untouched("extract a.bfl -o self.bfl --force", 1, "where a folder is needed");
}

TEST_F(Outputs, RefuseANameThatIsEmptyOrLooksLikeAnOption) {
  expect_untouched("drive pad-snow --seconds 1 --record --json", 2, "looks like an option");
  expect_untouched("drive pad-snow --seconds 1 --telemetry -", 2, "/dev/stdout");
  expect_untouched("drive pad-snow --seconds 1 --record ''", 2, "name is empty");
  expect_untouched("export kestrel -o --json", 2, "looks like an option");
  EXPECT_EQ(run("drive pad-snow --seconds 1 --record ./-"), 0) << err;
}

TEST_F(OutputsSlow, SayWhatWasWrittenIfTheExtensionIsOfAnotherFormat) {
  for (const auto& [command, format] :
       {std::pair{"shot pad-snow --size 16x16 --quality low -o new.jpg",
                  "new.jpg: this was written as PNG"},
        {"export kestrel -o k.gltf", "binary glTF"},
        {"drive pad-snow --seconds 1 --audio a.mp3", "WAV"}}) {
    EXPECT_EQ(run(command), 0) << err;
    EXPECT_THAT(err, testing::HasSubstr(format));
  }
  EXPECT_EQ(run("drive pad-snow --seconds 1 --telemetry T.CSV --record r.bin"), 0);
  EXPECT_EQ(err, "");
}

TEST_F(Outputs, ImportSuggestsACommandThatWorksForANameWithNoExtension) {
  write_ride();
  ASSERT_EQ(run("import ride.gpx -o noext"), 0) << err;
  EXPECT_THAT(out, testing::HasSubstr("hairpin play ./noext\n"));
  EXPECT_EQ(run("info ./noext"), 0) << err;
}

}  // namespace hairpin::app
