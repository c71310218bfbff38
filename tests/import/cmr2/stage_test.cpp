#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "import/content_registry.h"
#include "support/disc/synthetic_game.h"
#include "support/scratch.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::importer {
namespace {

using testing::HasSubstr;

content::Stage load_from(const std::string& folder, std::string_view id = "cmr2:fra02") {
  return ContentRegistry({folder}).load_stage(id);
}

std::string install(const std::string& folder, const std::string& bytes,
                    const std::string& name = "Game/Tracks/France/Fra02Hi.bfl") {
  return install_files(folder, {{name, bytes}});
}

TEST(Cmr2Stage, IsMirroredIntoOurSpaceWithItsSplitsNotesAndWalls) {
  const ScratchFolder scratch;
  const content::Stage stage =
      load_from(install(scratch / "disc", wrapped(archive_payload(straight_stage()))));
  EXPECT_EQ(stage.route.splits_m, (std::vector{150_fx, 300_fx}));
  EXPECT_EQ(stage.route.starts[0].position, (Vec3{-3_fx, 7_fx, -100_fx}));
  EXPECT_EQ(direction_of(stage.route.starts[0].heading), (Vec2{1_fx, 0_fx}));
  ASSERT_EQ(stage.route.notes.size(), 1);
  EXPECT_EQ(content::text_of(stage.route.notes[0]), "three left");
  ASSERT_EQ(stage.walls.size(), 1);
  EXPECT_EQ(stage.route.locate(stage.walls[0].b, 0_fx, 400_fx).right_m, -8_fx);
  EXPECT_EQ(stage.walls[0].kind.bounce, 0.3_fx);
  EXPECT_TRUE(drive_through(stage).finished);
}

TEST(Cmr2Stage, LetterCaseAndAForeignFolderNameChangeNothing) {
  const ScratchFolder scratch;
  const std::string bytes = wrapped(archive_payload(straight_stage()));
  const std::uint64_t hash = load_from(install(scratch / "mixed", bytes)).drive_hash();
  EXPECT_EQ(load_from(install(scratch / "Łódź é 테스트", bytes, "GAME/TRACKS/FRANCE/FRA02HI.BFL"),
                      "CMR2:FRA02")
                .drive_hash(),
            hash);
  EXPECT_EQ(
      load_from(install(scratch / "low", bytes, "game/tracks/france/fra02lo.bfl")).drive_hash(),
      hash);
}

TEST(Cmr2Stage, MissingCutShortUnreadableAndForeignFilesEachHaveTheirOwnMessage) {
  const ScratchFolder scratch;
  const std::string bytes = wrapped(archive_payload(straight_stage()));
  const auto message = [&](const std::string& folder) {
    return error_from([&] { return load_from(folder); });
  };
  EXPECT_THAT(message(scratch / "nowhere"), HasSubstr("nowhere: there is no such folder"));
  EXPECT_THAT(message(install(scratch / "a", "", "Levels/Tracks/x")),
              HasSubstr("not a copy of Colin McRae"));
  EXPECT_THAT(message(install(scratch / "b", bytes, "Game/Tracks/France/fra01hi.bfl")),
              HasSubstr("fra02hi.bfl: this file is missing"));
  EXPECT_THAT(message(install(scratch / "c", bytes.substr(0, 200))),
              HasSubstr("Fra02Hi.bfl, offset 200: the file is cut short"));
  EXPECT_THAT(message(install(scratch / "d", "Some text that is no archive")),
              HasSubstr("Fra02Hi.bfl: this is not a Colin McRae"));
  EXPECT_THAT(message(install(scratch / "e", "", "Game/Tracks/France/Fra02Hi.bfl/x")),
              HasSubstr("Fra02Hi.bfl: cannot be read"));
}

RC_GTEST_PROP(Cmr2Stage, ADamagedMemberLoadsAndDrivesOrIsRefusedByName, ()) {
  Members members = straight_stage();
  for (int change = 0; change < 3; ++change) {
    std::string& bytes = std::next(members.begin(), *rc::gen::element(0, 1, 2, 3, 4))->second;
    bytes[any_fixed(0_fx, Fixed(static_cast<int>(bytes.size()) - 1)).floor()] =
        static_cast<char>(any_fixed(0_fx, 255_fx).floor());
  }
  const ScratchFolder scratch;
  const std::string message = error_from([&] {
    const content::Stage stage = load_from(install(scratch / "disc", archive_payload(members)));
    TestRig(stage).hold(keys(true), 100);
  });
  RC_ASSERT(message.empty() || message.find("Fra02Hi.bfl") != std::string::npos);
}

TEST(Cmr2Sample, TheStandInTurnsLeftFirstAndIsDrivenCleanly) {
  const auto folder = find_sample("cmr2-stand-in");
  if (!folder) GTEST_SKIP() << "the sample is not there";
  const content::Stage stage = load_from(*folder);

  EXPECT_GT(stage.route.curvature(150_fx, 40_fx), 0_fx) << "the first bend is a left";
  EXPECT_FALSE(stage.make_visuals(stage)->surroundings().movables.empty());
  for (const TestDrive& test_drive :
       {drive_through(stage), drive_through(load_from(*folder, "cmr2:cha06"))}) {
    EXPECT_TRUE(test_drive.finished);
    EXPECT_EQ(test_drive.recoveries + test_drive.hits, 0);
  }
}

}  // namespace
}  // namespace hairpin::importer
