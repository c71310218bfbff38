#include "content/presentation.h"
#include "content/visuals/car_visuals.h"
#include "import/cmr2/sprite_sheet.h"
#include "import/content_registry.h"
#include "support/disc/synthetic_cd.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::importer {

class Cmr2Tables : public testing::Test {
 protected:
  static const Members& whole_cd() {
    static const Members all = synthetic_cd();
    return all;
  }
  ContentRegistry installed() {
    return ContentRegistry({install_files(scratch / "cd", files)},
                           [this](const std::string& text) { warnings.push_back(text); });
  }
  content::Stage stage_of(const Members& members) {
    files["Game/Tracks/France/fra01hi.bfl"] = archive_payload(members);
    return installed().load_stage("cmr2:fra01");
  }
  /// Returns the straight stage with timing flags on those points, and its car at `car_m`.
  static Members flagged_at(const std::set<int>& points, int car_m) {
    Members members = straight_stage();
    for (int point = 0; point <= 40; ++point)
      members["fra02.cat"][point * 44 + 0x18] = points.contains(point) ? 1 : 0;
    members["fra02.csp"] = Bytes(80).put_vec(0, car_m, 0, 100).data;
    return members;
  }

  ScratchFolder scratch;
  Members files = whole_cd();
  std::vector<std::string> warnings;
};

TEST_F(Cmr2Tables, StagesAndRivalsHaveTheirNames) {
  files["Game/Tracks/Chall/cha06hi.bfl"] = files["Game/Tracks/Japan/jap12hi.bfl"] = "";
  const ContentRegistry registry = installed();
  std::vector<std::string> names;
  for (const content::Listing& stage : registry.importers().cmr2()->stages())
    names.push_back(stage.name);
  EXPECT_THAT(names,
              testing::ElementsAre("Ballon", "Authon", "Livarot", "Falaise", "Japan 12", "Zonza"));
  const content::Roster roster = registry.roster_for("cmr2:fra01");
  ASSERT_EQ(roster.size(), 15);
  EXPECT_EQ(roster[0], (content::RosterEntry{"McRae", "cmr2:foc"}));
  EXPECT_EQ(roster[1], (content::RosterEntry{"Erikson", ""})) << "this copy lacks his car";
  EXPECT_TRUE(registry.roster_for("france-01").empty());
}

TEST_F(Cmr2Tables, AStartLineFurtherOnIsNoSplit) {
  const content::Stage stage = stage_of(flagged_at({14, 25, 35}, 137));
  EXPECT_EQ(stage.route.splits_m, (std::vector{110_fx, 210_fx}));
  EXPECT_TRUE(drive_through(stage).finished);
  const content::Stage run_up = stage_of(flagged_at({14, 25, 35}, -3));
  EXPECT_EQ(run_up.route.splits_m, (std::vector{250_fx, 350_fx}));
  EXPECT_EQ(drive_through(run_up).recoveries, 0);
}

TEST_F(Cmr2Tables, AnOddWallOrTreeIsLeftOutWithOneWarning) {
  Members members = dressed_stage(2, 3);
  members["fra02fin.dat"] += Bytes(48).put_vec(0, 30'000, 0, 0).data +
                             Bytes(48).put_vec(0, 3000, 0, 0).put(0x2c, 3, 1).data;
  constexpr std::size_t first_placement = 0x30 + 3 * 288;
  members["temp.obj"].replace(first_placement, 4, Bytes().add(0x7fff0000).data);
  const content::Stage stage = stage_of(members);
  EXPECT_EQ(stage.walls.size(), 1);
  EXPECT_EQ(stage.obstacles.size(), 2);
  EXPECT_THAT(warnings, testing::ElementsAre(
                            testing::HasSubstr("fra02fin.dat, offset 96: a number is out of range; "
                                               "that record and 2 more are left out")));

  members["fra02fin.dat"] = std::string(48 * 200, '\x7f');
  EXPECT_THAT(error_from([&] { return stage_of(members); }),
              testing::HasSubstr("more records cannot be true"));
}

TEST_F(Cmr2Tables, TheAmericanAndPolishEditionsHaveTheirOwnFolders) {
  const std::string speech = files["CountrySpecific/Europe/FrenchSpeech.bfl"];
  std::erase_if(files, [](const auto& file) { return file.first.starts_with("Country"); });
  files["CountrySpecific/Usa/engusaspeech.bfl"] = speech;
  files["CountrySpecific/Usa/engusatext.bfl"] =
      archive_payload({{"gengusa.txt", synthetic_strings(260, {{214, "US 205"}})}});
  const ContentRegistry american = installed();
  EXPECT_THAT(american.importers().cmr2()->contents(), testing::StartsWith("American edition"));
  EXPECT_EQ(american.load_car("cmr2:205").name, "US 205");
  EXPECT_EQ(american.importers().cmr2()->sounds()->voice.size(), 59);

  std::filesystem::remove_all(scratch / "cd/CountrySpecific");
  files = {{"CountrySpecific/Poland/polishtext.bfl",
            archive_payload({{"gpolish.txt", synthetic_strings(260, {{87, "z\xb3y kierunek"}})}})}};
  const ContentRegistry polish = installed();
  EXPECT_THAT(polish.importers().cmr2()->contents(), testing::StartsWith("Polish edition"));
  EXPECT_EQ(polish.presentation()->languages.at("cmr2:polish").at("wrong way"), "zły kierunek");
}

TEST_F(Cmr2Tables, AFontKeepsItsKerningAndLosesItsJunkGlyph) {
  const auto art = installed().presentation();
  ASSERT_EQ(art->text.size(), 1);
  const content::BitmapFont& font = art->text[0];
  EXPECT_NEAR(font.cap_height, 14, 1);
  EXPECT_EQ(font.baseline, 18);
  EXPECT_EQ(font.glyphs.at(U'A').kerning.at(U'V'), -3);
  EXPECT_TRUE(font.glyphs.contains(U'é'));
  EXPECT_FALSE(font.glyphs.contains(U'Í'));
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST(Cmr2Signs, TouchingSquaresAreDividedAndAnUnknownLayoutIsNotGuessed) {
  const std::vector<cmr2::TexelBox> boxes = cmr2::find_sprites(gfx::Image::filled(128, 64, {}), 8);
  ASSERT_EQ(boxes.size(), 8);
  EXPECT_EQ(boxes[5].low, glm::ivec2(32, 32));
  EXPECT_TRUE(cmr2::find_sprites(gfx::Image::filled(64, 64, {}), 8).empty());
}

TEST_F(Cmr2Tables, ACarHasItsLampsExhaustsAndDisplays) {
  const auto car = installed().load_car("cmr2:205").make_visuals();
  ASSERT_EQ(car->lamps.size(), 1);
  EXPECT_EQ(car->lamps[0].direction, glm::vec3(-1, 0, 0));
  EXPECT_EQ(car->lamps[0].radius_m, 0.5F);
  EXPECT_EQ(car->lamps[0].piece, 0);
  EXPECT_EQ(car->exhaust.x, -1);
  EXPECT_EQ(car->second_exhaust.value().x, 1);
  const auto lit = [](const gfx::Model& state) {
    std::string texels;
    for (const Rgba texel : state.front().material.texture->pixels)
      texels += texel.a == 255 ? '#' : '.';
    return texels;
  };
  EXPECT_EQ(lit(car->rev_lights.at(3)), "........####");
  EXPECT_EQ(lit(car->rev_lights.at(10)), ".###########");
  EXPECT_EQ(lit(car->gear_digits.at(0)), ".....#.#....") << "reverse is the middle and lower left";
  EXPECT_EQ(lit(car->gear_digits.at(5)), ".....##..##.") << "fourth";
}

TEST_F(Cmr2Tables, TheChecksSayWhatWasExpectedAndFound) {
  files["Sounds/Car/205.bfl"] = synthetic_game()["Sounds/Car/205.bfl"];
  const ContentRegistry registry = installed();
  for (const GameImporter::FileCheck& check : registry.importers().cmr2()->file_checks())
    check.run();
  EXPECT_THAT(warnings, testing::IsSupersetOf(
                            {"fra01 length: expected 5.0 km, found 0.3 km",
                             "fra02 surfaces: expected tarmac 100%, found gravel 100%",
                             "variants of tyre sound set 6: expected 5+3+1+1, found 1+1+0+0",
                             "strings in sfrench.txt: expected 326, found 0",
                             "English string 396 of file f: expected 'length', found 'other'"}));
  EXPECT_THAT(warnings, testing::Contains("Sounds/Car/205.bfl rear throttle loop: expected a loop "
                                          "from sample 8644, found 2000 samples"));
  EXPECT_THAT(warnings, testing::Each(testing::Not(testing::HasSubstr("fra01 surfaces"))));
}

}  // namespace hairpin::importer
