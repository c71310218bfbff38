#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "content/engine_sounds.h"
#include "content/visuals/car_visuals.h"
#include "content/visuals/stage_visuals.h"
#include "formats/file_info.h"
#include "import/content_registry.h"
#include "support/disc/synthetic_game.h"
#include "support/disc/synthetic_media.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::importer {

using testing::Contains;
using testing::HasSubstr;

class Cmr2Importer : public testing::Test {
 protected:
  ContentRegistry open(const std::vector<std::string>& paths) {
    return ContentRegistry(paths, [this](const std::string& text) { warnings.push_back(text); });
  }
  ContentRegistry installed() { return open({install_files(scratch / "game", files)}); }
  std::string saved(const std::string& name, const std::string& bytes) {
    write_file(scratch / name, bytes);
    return scratch / name;
  }

  ScratchFolder scratch;
  Members files = synthetic_game();
  std::vector<std::string> warnings;
};

TEST_F(Cmr2Importer, AFolderAnIsoAndBothKindsOfRawImageLoadAlike) {
  const std::uint64_t hash = installed().load_stage("cmr2:fra02").drive_hash();
  const std::string iso = SyntheticIso(files).iso;
  saved("One Track.BIN", SyntheticIso::raw(iso, 1));
  for (const std::string& path :
       {saved("a.iso", iso), saved("renamed.bin", SyntheticIso::raw(iso, 2)),
        saved("b.CUE",
              "\xef\xbb\xbf"
              "FILE \"D:\\one track.bin\" BINARY\r\n  TRACK 01 MODE1/2352\r\n"),
        saved("renamed.cue",
              "file old.bin binary\ntrack 1 mode2/2352\nfile song.wav wave\ntrack 2 audio")})
    EXPECT_EQ(open({path}).load_stage("cmr2:fra02").drive_hash(), hash) << path;

  EXPECT_THAT(error_from([&] {
                return open({saved("c.cue", "FILE \"gone.bin\" BINARY\nTRACK 01 MODE1/2352")});
              }),
              HasSubstr("its image, gone.bin, is missing"));
  EXPECT_THAT(error_from([&] { return open({saved("d.iso", iso.substr(0, iso.size() / 2))}); }),
              HasSubstr("the image is cut short"));
}

TEST_F(Cmr2Importer, ASecondPlaceGivesWhatTheInstallLeftOnTheCd) {
  EXPECT_FALSE(installed().importers().cmr2()->menu_music().read);
  const std::string minimum = install_files(scratch / "minimum", {{"CMR2.exe", "MZ"}});
  EXPECT_THAT(error_from([&] { return open({minimum}); }),
              HasSubstr("left all of its data on the CD"));
  EXPECT_EQ(open({minimum, scratch / "game"}).importers().cmr2()->stages().size(), 1);
  const std::string cd =
      saved("cd.iso", SyntheticIso({{"SOUNDS/MUSIC/SELECT1.ADP", synthetic_wav()}}).iso);
  EXPECT_EQ(open({scratch / "game", cd}).importers().cmr2()->menu_music().read(), synthetic_wav());
}

TEST_F(Cmr2Importer, AStageHasItsTrunksShadowsSkyLampsCamerasAndRivals) {
  const content::Stage stage = installed().load_stage("cmr2:fra02");
  ASSERT_EQ(stage.obstacles.size(), 2);
  EXPECT_EQ(stage.obstacles[1].foot, (Vec3{4_fx, 7_fx, -115_fx}));
  ASSERT_EQ(stage.cameras.size(), 1);
  EXPECT_THAT(stage.cameras[0].mount.value(), testing::FieldsAre(90_fx, 3_fx, 2_fx, 7_fx, true));
  EXPECT_THAT(stage.rival_runs[0][0].front(), testing::ElementsAre(2000, 4000));

  const auto visuals = stage.make_visuals(stage);
  std::size_t shadows = 0;
  for (std::size_t cell = 0; cell < visuals->cells().size(); ++cell)
    shadows += visuals->build(cell, content::Detail{}).shadows.size();
  EXPECT_EQ(shadows, 1);
  EXPECT_FALSE(visuals->surroundings().imported_sky.dome.empty());
  EXPECT_EQ(visuals->surroundings().start_lamps.size(), 16) << "France has eight on each leg";
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("cloud_light.bfl: this file is missing")));
}

TEST_F(Cmr2Importer, ACarHasItsNameItsClassAndItsPartsOnTheRightSides) {
  const content::Car car = installed().load_car("cmr2:205");
  EXPECT_EQ(car.name, "Café 205");
  EXPECT_TRUE(car.spec.four_wheel_drive());
  const auto visuals = car.make_visuals();
  EXPECT_EQ(glm::vec2(visuals->hubs[0].x, visuals->hubs[0].z), glm::vec2(-1, -2)) << "front left";
  ASSERT_EQ(visuals->lamps.size(), 1);
  EXPECT_EQ(visuals->lamps[0].car_part, content::CarPart::left_tail_lamp);
  ASSERT_EQ(visuals->pieces.size(), 1);
  EXPECT_EQ(visuals->pieces[0].car_part, content::CarPart::bonnet);
  EXPECT_EQ(visuals->windows.size(), 1);
  EXPECT_EQ(visuals->shell[0].mesh->dent_limits_m[0], glm::vec3(1, 0, 0))
      << "a blue of 192 is on the left, and dents 1 m to the right";
  const auto engine = car.make_engine_sounds();
  EXPECT_EQ(engine->recorded.value().backfires.size(), 4);
  EXPECT_FALSE(engine->recorded.value().burble.samples.empty());
}

TEST_F(Cmr2Importer, WhatIsMissingOrDamagedIsOurOwnAndIsNamed) {
  files["Game/Cars/205a1N.c3d"].resize(100);
  files.erase("Sounds/Car/205.bfl");
  const content::Car car = installed().load_car("cmr2:205");
  EXPECT_GT(car.make_visuals()->lamps.size(), 1);
  EXPECT_FALSE(car.make_engine_sounds()->recorded) << "the engine is synthesised";
  EXPECT_EQ(car.sounds()->voice.size(), content::co_driver_words().size())
      << "French, for want of English";
  EXPECT_THAT(
      warnings,
      Contains(HasSubstr(
          "205a1N.c3d, offset 100: the file is cut short; the car looks like one of our own")));
  EXPECT_THAT(warnings,
              Contains(HasSubstr("205.bfl: this file is missing; its engine has our own sound")));
}

TEST_F(Cmr2Importer, ASuperSpecialIsOneLoopWithTwoLanesWhereverItsFirstLineIs) {
  for (const int first : {0, 1}) {
    Members members = straight_stage();
    Bytes line;
    // The route goes out along z = 90 and comes back along z = 110.
    for (int point = 0; point < 40; ++point)
      line.put_vec(point * 44, 10 * (point < 20 ? point : 39 - point), 0, point < 20 ? 90 : 110)
          .put(point * 44 + 0x18, point == first || point == 20 ? 0xff01 : 0xff00)
          .put(point * 44 + 40, 0);
    members["fra02.cat"] = line.data;
    files["Game/Tracks/Uk/uk11hi.bfl"] = archive_payload(members);
    const content::Route route = installed().load_stage("cmr2:uk11").route;
    EXPECT_EQ(route.splits_m, (std::vector{210_fx, 420_fx}));
    ASSERT_EQ(route.starts.size(), 2);
    EXPECT_EQ(route.starts[1].position, (Vec3{190_fx, 7_fx, -110_fx}))
        << "its record has no ground under it";
  }
}

TEST_F(Cmr2Importer, ALoneNotesWarningComesLastAndABlankSilencesItsPair) {
  Members members = straight_stage();
  Bytes line;
  line.data = members["fra02.cat"];
  members["fra02.cat"] = line.put(9 * 44 + 0x19, 1, 1).put(10 * 44 + 0x19, 0, 1).data;
  members["fra02.cod"] = Bytes().add(0x14 | 1 << 21).add(6).data;
  files["Game/Tracks/France/Fra02Hi.bfl"] = archive_payload(members);
  const content::Route route = installed().load_stage("cmr2:fra02").route;
  ASSERT_EQ(route.notes.size(), 1);
  EXPECT_EQ(content::text_of(route.notes[0]), "three left care");
}

TEST_F(Cmr2Importer, ADamagedStageOfARallyGivesWayToOurs) {
  files["Game/Tracks/France/fra01hi.bfl"] = "Not an archive";
  EXPECT_EQ(installed().replacement_for("france-01"), "france-01");
  EXPECT_EQ(installed().replacement_for("france-02"), "cmr2:fra02");
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("one of our stages takes its place")));
}

TEST_F(Cmr2Importer, AStageOfRealSizeLoadsWhole) {
  files["Game/Tracks/France/Fra02Hi.bfl"] = wrapped(archive_payload(dressed_stage(15'000, 2000)));
  const content::Stage stage = installed().load_stage("cmr2:fra02");
  EXPECT_EQ(stage.obstacles.size(), 2000);
  EXPECT_GT(stage.make_visuals(stage)->cells().size(), 10);
  EXPECT_GT(formats::cmr2::unwrap(files["Game/Tracks/France/Fra02Hi.bfl"], "").size(), 11'000'000);
}

/// Loads the stand-in sample that the importer was written against, and its expected values.
class StandInSlow : public Cmr2Importer, public testing::WithParamInterface<const char*> {
 protected:
  void SetUp() override {
    const auto sample = find_sample("cmr2-stand-in");
    if (!sample) GTEST_SKIP() << "the sample is not there";
    expected = nlohmann::json::parse(read_file(*sample + "/expected.json"));
    path = *sample;
    const std::string form = GetParam();
    if (form == "folder") return;
#ifdef _WIN32
    GTEST_SKIP() << "genisoimage is not there";
#endif
    const std::string command =
        fmt::format("genisoimage -quiet {} -o '{}' '{}'", form == "short_names" ? "" : "-J",
                    scratch / "d.iso", path);
    ASSERT_EQ(std::system(command.c_str()), 0);
    path = scratch / "d.iso";
    if (!form.starts_with("mode")) return;
    saved("d.bin", SyntheticIso::raw(read_file(path), form.back() - '0'));
    path =
        saved("d.cue", fmt::format("FILE \"d.bin\" BINARY\n  TRACK 01 MODE{}/2352\n", form.back()));
  }

  nlohmann::json expected;
  std::string path;
};
INSTANTIATE_TEST_SUITE_P(Forms, StandInSlow,
                         testing::Values("folder", "iso", "short_names", "mode1", "mode2"));

TEST_P(StandInSlow, ItsStagesMatch) {
  const ContentRegistry registry = open({path});
  for (const nlohmann::json& wanted : expected["stages"]) {
    const std::string id = wanted["id"];
    const content::Stage stage = registry.load_stage("cmr2:" + id);
    const content::Route& route = stage.route;
    // A circuit's expected length leaves out the segment that closes the loop.
    EXPECT_NEAR(to_double(route.loop ? route.points.end()[-2].at_m : route.length_m),
                wanted["length_m"], 0.02);
    EXPECT_NEAR(to_double(route.climb_m()), wanted["climb_m"], 0.02);
    EXPECT_EQ(route.splits_m.size() + (route.loop ? 0 : 1), wanted["splits"]);
    for (std::size_t split = 1; split < wanted["split_points"].size(); ++split)
      EXPECT_EQ(route.splits_m[split - 1],
                route.points[wanted["split_points"][split].get<int>() + (route.loop ? 0 : 1)].at_m);
    std::vector<std::string> notes(route.notes.size());
    std::ranges::transform(route.notes, notes.begin(), [](const content::PaceNote& note) {
      return fmt::to_string(fmt::join(content::words_of(note), " "));
    });
    EXPECT_EQ(notes, wanted["pace_notes"].get<std::vector<std::string>>());
    EXPECT_EQ(stage.ground.triangles().size(), wanted["ground_triangles"]);
    EXPECT_EQ(stage.walls.size(), wanted["walls"]);
    const Vec3 start{to_fixed(wanted["start"]["x"].get<double>()),
                     to_fixed(wanted["start"]["y"].get<double>()),
                     -to_fixed(wanted["start"]["z"].get<double>())};
    EXPECT_LT(distance(route.starts[0].position, start), route.loop ? 10_fx : 0.02_fx);

    const auto count = [&](const char* detail, std::string_view ending, const char* what) {
      const formats::cmr2::Archive archive(registry.importers().cmr2()->installation().read(
          fmt::format("Game/Tracks/{}/{}{}.bfl", route.loop ? "Chall" : "France", id, detail)));
      const std::string name = archive.stem_of(ending) + std::string(ending);
      return formats::identify_file(name, archive.require(name)).counts[what];
    };
    EXPECT_EQ(count("hi", "fin.dat", "wall_records"), wanted["wall_records"]);
    EXPECT_EQ(count("hi", ".c3d", "triangles"), wanted["terrain_polygons"]);
    EXPECT_EQ(count("hi", ".c3d", "vertices"), wanted["terrain_vertices"]);
    EXPECT_EQ(count("hi", ".obj", "placements") + count("hi", ".sht", "placements"),
              wanted["scenery_placements"]);
    EXPECT_EQ(count("lo", ".obj", "placements") + count("lo", ".sht", "placements"),
              wanted["scenery_placements_lo"]);
    EXPECT_FALSE(stage.make_visuals(stage)->surroundings().imported_sky.dome.empty());
  }
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_P(StandInSlow, ItsCarAndItsArchivesMatch) {
  const ContentRegistry registry = open({path});
  const cmr2::Installation& installation = registry.importers().cmr2()->installation();
  const nlohmann::json& wanted = expected["cars"][0];
  const auto visuals = registry.load_car("cmr2:205").make_visuals();
  EXPECT_NEAR(visuals->hubs[2].z - visuals->hubs[0].z, wanted["wheelbase_m"], 0.01);
  EXPECT_NEAR(visuals->hubs[1].x - visuals->hubs[0].x, wanted["track_m"], 0.01);
  const formats::GameFile body = installation.read_unwrapped("Game/Cars/205a1N.c3d");
  formats::FileInfo contents = formats::identify_file("", {body.bytes, body.path});
  EXPECT_EQ(contents.counts["meshes"], wanted["parts"]);
  EXPECT_EQ(contents.counts["triangles"], wanted["polygons"]);
  EXPECT_EQ(contents.counts["vertices"], wanted["vertices"]);
  for (const auto& archive : expected["archives"].items())
    EXPECT_EQ(formats::cmr2::Archive(installation.read(archive.key())).size(), archive.value())
        << archive.key();
  EXPECT_EQ(registry.importers().cmr2()->sounds()->voice.size(), 59);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

}  // namespace hairpin::importer
