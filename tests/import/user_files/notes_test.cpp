#include <fmt/ranges.h>

#include "core/io/files.h"
#include "core/io/serialise.h"
#include "import/user_files/note_road.h"
#include "import/user_files/user_file.h"
#include "procgen/roads/road_style.h"
#include "procgen/stage_builder.h"
#include "support/scratch.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::importer {
namespace {

using testing::HasSubstr;

void throw_note_fault(std::size_t /*offset*/, const std::string& why) { throw Error("{}", why); }

/// Parses the notes and returns the calls as text, such as "100 three left, into jump, 50".
std::string calls_read_from(std::string_view notes, const LogSink& notice = {}) {
  std::vector<std::string> calls;
  for (const WrittenCall& call : read_notes(notes, throw_note_fault, notice)) {
    std::vector<std::string_view> words = content::words_of(call.note);
    const std::string metres = std::to_string(call.straight_m.floor());
    if (call.straight_m > 0_fx) words.insert(words.begin(), metres);
    if (!words.empty()) calls.push_back(fmt::to_string(fmt::join(words, " ")));
  }
  return fmt::to_string(fmt::join(calls, ", "));
}

content::RoadPlan plan_of_notes(std::string_view notes,
                                content::Country country = content::Country::from_id("finland"),
                                std::optional<Fixed> slope = 0_fx) {
  RoadSettings settings{country};
  settings.surface = procgen::road_style(country).surfaces.front();
  return build_road_from_notes(read_notes(notes, throw_note_fault), settings, slope,
                               throw_note_fault);
}

/// Returns the tightest radius between two distances along the route. Left is positive.
double tightest_radius_m(const content::Route& route, int from_m, int to_m) {
  Fixed most;
  for (int at_m = from_m; at_m < to_m; at_m += 4) {
    const Fixed curvature = route.curvature(Fixed(at_m), 8_fx);
    if (abs(curvature) > abs(most)) most = curvature;
  }
  return 1 / to_double(most);
}

TEST(WrittenNotes, ShorthandAndSpeechGiveTheirCalls) {
  for (const auto& [notes, calls] : std::initializer_list<std::pair<const char*, const char*>>{
           {"90 L4+ lg 60 R3/Cr 80 R5 > 3 n.c. L2- D/C",
            "90 long four left plus, 60 three right over crest, 80 five right tightens three "
            "dontcut, two left minus dontcut"},
           {"3 left, 1,200, right 1,200", "three left, 1200 one right, 200"},
           {"3 left, straight 1.2 km, 2 right, 1 km straight", "three left, 1200 two right, 1000"},
           {"R5 > 3 L4 <", "five right tightens three, four left opens"},
           {"4 right tightens 2 left", "four right tightens, two left"},
           {"4 right tightens to 2 right", "four right tightens two"},
           {"left 4 opens and tightens", "four left opens tightens"},
           {"50 !! jump 80 ! L3 60 R2! 40",
            "50 caution jump, 80 care three left, 60 care two right, 40"},
           {"square junction left, past junction, 50",
            "junction square left, junction straight_on, 50"},
           {"slight left? into flat right keep in. flat over crest",
            "six left, into flat right keep_in, flat over crest"},
           {"easy left medium right fast left 4", "five left, four right, four left"},
           {"100 90 right 90 left 3", "100 two right, 90 three left"},
           {"short four left cut, two right dont, big jump",
            "short four left cut, two right dontcut, big jump"},
           {"3 left slowing 2 right late keep left",
            "three left, slowing two right late keep_left"},
           {"for left into right\nthree very\nlong", "four left, into verylong three right"},
           {"1. 50 L3\n2. R4\n3) L;5", "50 three left, four right, five left"},
           {"3... 2... 1... go! seventy five. 3-4 left", "75 four left"},
           {"3 left tightens over crest to 1, 2 right to 5",
            "three left tightens one over crest, two right opens five"},
           {"brake at the big tree, 3 left, tree on the right",
            "brake tree, three left, tree right"},
           {"HPL 50 EL 30 finish 200 stop", "hairpin left, 50 five left, 30"}})
    EXPECT_EQ(calls_read_from(notes), calls) << notes;
}

TEST(WrittenNotes, ChatterIsListedInOneNoticeAndMakesNoRoad) {
  std::vector<std::string> notices;
  EXPECT_EQ(
      calls_read_from(
          "Rally 2021. 100, send it, brake at the big house, 3 left, crowd on the right, 3rd gear, "
          "long way to go, send it! 50, good one right there, right, 60",
          [&](const std::string& text) { notices.push_back(text); }),
      "100 brake three left, 50 four right, 60");
  EXPECT_THAT(
      notices,
      testing::ElementsAre(
          "the co-driver skips 'Rally 2021', 'send it', 'at the big house', 'crowd on the right', "
          "'3rd gear', "
          "'long way to go', 'good one right there'; a bend with no grade is taken as a four"));
}

TEST(WrittenNotes, AStageFilesNoticeNamesIt) {
  std::vector<std::string> notices;
  static_cast<void>(
      load_stage_from({"country = 'kenya'\nnotes = ['send it', 100, 'hi mum']", "s.toml"},
                      [&](const std::string& text) { notices.push_back(text); }));
  EXPECT_THAT(notices, testing::ElementsAre("s.toml: the co-driver skips 'send it', 'hi mum'"));
}

TEST(WrittenNotes, ALikelyTypingMistakeIsNamed) {
  for (const auto& [notes, meant] : {std::pair{"three lfet", "left"},
                                     {"fuor right", "four"},
                                     {"left fvie", "five"},
                                     {"3 left tigthens", "tightens"},
                                     {"50, crset", "crest"},
                                     {"R3 dnot cut", "dont"}})
    EXPECT_THAT(error_from([text = notes] { return calls_read_from(text); }),
                HasSubstr(fmt::format("did you mean '{}'?", meant)));
  EXPECT_EQ(calls_read_from("50, lift, light, pump, there, 3 left"), "50 three left");
}

TEST(WrittenNotes, ABendChangesToTheRadiusOfItsSecondGrade) {
  const content::Route tightens = plan_of_notes("100, right 4 tightens 2, 80").route;
  EXPECT_NEAR(to_double(tightens.length_m), 284, 4);
  EXPECT_NEAR(tightest_radius_m(tightens, 100, 136), -64, 4);
  EXPECT_NEAR(tightest_radius_m(tightens, 140, 200), -27, 2);
  const content::Route opens = plan_of_notes("100, left 4 opens and tightens, 80").route;
  EXPECT_NEAR(to_double(opens.length_m), 284, 4);
  EXPECT_GT(tightest_radius_m(opens, 152, 153), 1.5 * tightest_radius_m(opens, 100, 140));
  EXPECT_NEAR(tightest_radius_m(opens, 160, 200), 64, 6);
}

TEST(WrittenNotes, AWordThatShapesTheRoadDoesSo) {
  const auto road = [](const std::string& call) {
    return plan_of_notes("100 " + call + " 200").route;
  };
  const auto radius_m = [&](const char* call) { return tightest_radius_m(road(call), 100, 200); };
  EXPECT_THAT((std::array{radius_m("L3"), radius_m("L4 minus"), radius_m("L4"), radius_m("L4+"),
                          radius_m("L5")}),
              testing::Truly([](const auto& radii) {
                return std::ranges::adjacent_find(radii, std::greater_equal()) == radii.end();
              }));
  EXPECT_LT(road("short L4").length_m, road("L4").length_m - 16_fx);
  EXPECT_LT(road("kink left").length_m, road("L6").length_m - 16_fx);
  EXPECT_LT(road("narrow").sample(156_fx).width_m, 5.5_fx);
  EXPECT_GT(road("wide").sample(156_fx).width_m, 8.5_fx);
  EXPECT_NEAR(to_double(road("uphill").climb_m()), 0.08 * 200, 1);
  EXPECT_NEAR(to_double(road("downhill 200 L3").climb_m()), -0.08 * 200, 1)
      << "it ends at the bend";
  EXPECT_EQ(road("ford").sample(130_fx).surface, content::Surface::shallow_water);
  EXPECT_LT(tightest_radius_m(road("chicane right"), 100, 112), 0);
  EXPECT_GT(tightest_radius_m(road("chicane right"), 132, 144), 0);

  const auto rise_m = [&](const char* call) {
    const content::Route route = road(call);
    return route.sample(route.notes.at(0).at_m).position.y - route.sample(0_fx).position.y;
  };
  EXPECT_LT(rise_m("dip"), -1_fx);
  EXPECT_GT(rise_m("bump"), 0.4_fx);
  EXPECT_LT(rise_m("bump"), rise_m("small jump"));
  EXPECT_LT(rise_m("small jump"), rise_m("jump"));
  EXPECT_LT(rise_m("jump"), rise_m("big jump"));
}

TEST(WrittenNotes, SignsThatWereOnlyPausesStillLeaveTheRoadAlone) {
  EXPECT_EQ(hash_of(plan_of_notes("100! L4- R3/crest !! 90 left 2 tightens 3 right").route.points),
            hash_of(plan_of_notes("100, L4, R3, crest, 90, L2 tightens, R3").route.points));
}

TEST(WrittenNotesSlow, EveryNotebookHasItsBendsAndIsDrivenWithNoRecovery) {
  int count = 0;
  for (const auto& [name, bends] : std::initializer_list<std::pair<const char*, const char*>>{
           {"arrows", "L4 R3 L5 R2 L6 R4 L3 R5 L2 R4 L5 R4 L1 R5 L3"},
           {"descriptive", "L5 R4 L5 R3 L3 R6 L6 R2 L4 R5 L3 R6 L5 RH L6 R4 L4 R5"},
           {"dictated", "L4 R3 L5 R2 L6 R4 L3 R5 LH R4 L4 R3 L1 R6 L2"},
           {"forum-post", "R5 L3 R4 LH R4 L4 R3 L2 R6"},
           {"jemba", "L4 R3 R5 L3 R4 L6 R2 L5 R4 L4 R3 L2 R6 LH R4 L5 R3 L4"},
           {"markdown-table", "L4 R3 L6 R2 L5 RH L3 R5 L2 R4 L4 R6"},
           {"numbered", "R5 L3 R4 L6 R3 L4 R2 L5 R2 L4 R6"},
           {"one-call-a-line", "L5 R4 L3 R2 L6 RH L4 R3 L5"},
           {"spreadsheet", "L5 R3 L4 R6 L2 R4 L3 R5 L6 R1 L4"},
           {"stream", "L4 R3 L6 R2 LH R5 L6 R4 R2 L3 R6 L1 R4 L4 L5 R3"},
           {"subtitles", "L5 R4 L2 R6 L4 R3 L5 RH L3 R5 L4"},
           {"tarmac-crew", "R4 L3 R5 L2 R6 L5 R4 RH L3 R4 L5 R3 L2 R6 L4 R2"}}) {
    const content::RoadPlan plan = plan_of_notes(
        read_file(fmt::format("tests/import/user_files/notebooks/{}.txt", name)),
        content::Country::rallies()[count++ % content::Country::rallies().size()], std::nullopt);
    std::vector<std::string> called;
    for (const content::PaceNote& note : plan.route.notes) {
      if (note.side != content::Side::none)
        called.push_back(
            {note.side == content::Side::left ? 'L' : 'R', " 654321HH"[index_of(note.grade)]});
    }
    EXPECT_EQ(fmt::to_string(fmt::join(called, " ")), bends) << name;
    const TestDrive test_drive = drive_through(procgen::build_stage(plan));
    EXPECT_TRUE(test_drive.finished && test_drive.recoveries == 0) << name;
  }
}

TEST(WrittenNotes, AnAmbiguousCallIsReadAsMeantAndTheNoticeSaysHow) {
  struct Case {
    const char *notes, *calls, *notice;
  };
  for (const Case& each : std::initializer_list<Case>{
           {"100, left 4, 1 km, right 3, 80", "100 four left, 1000 three right, 80", ""},
           {"L4 1km R3 1.2 km L2, 1,5 km, R2 half a mile",
            "four left, 1000 three right, 1200 two left, 1500 two right, 805", ""},
           {"L4\n1 km\nR3\n2 km\nL2", "four left, 1000 three right, 2000 two left", ""},
           {"0.0 km L4 80\n0,2 km R3 50", "four left, 80 three right, 50", "odometer"},
           {"Ruuhimaki, 7.5 km\nL4, km 3, km 3.5, 2 km to go, 9 km/h, R3", "four left, three right",
            "'7.5 km', 'km 3', 'km 3.5', '2 km to go'"},
           {"100, left 4, 80, finish, 200, right 3, 80", "100 four left, 80", "ends at 'finish'"},
           {"100, finish line in sight, L4", "100 four left", "'finish line in sight'"},
           {"L4 no jump 50 don't jump 60 not a big crest R3", "four left, 110 three right",
            "'no jump', 'don't jump', 'not a big crest'"},
           {"L4 dont rocks inside", "four left dontcut rocks inside", ""},
           {"100 light right", "100 six right", ""},
           {"L2- 80 R5-", "two left, 80 five right", "a dash after a grade is read as a space"},
           {"right 2/3/left", "two right, three left", ""},
           {"L4 tightens 2/5R", "four left tightens two, five right", ""},
           {"L4 => R3", "four left, into three right", ""},
           {"L4 200 // was right 3\nL2", "four left, 200 two left", ""},
           {"L4 // right 3 last year\nL2", "four left, two left", "'// right 3 last year'"},
           {"L4 // R3", "four left, three right", "the calls after '//' are built"},
           {"right 4/5 long, right 3-4, 4/5 left", "long four right, three right, five left",
            "the one beside the direction"},
           {"right 4/5 left, right 3-4 left", "four right, five left, three right, four left",
            ""}}) {
    SCOPED_TRACE(each.notes);
    std::string notice;
    EXPECT_EQ(calls_read_from(each.notes, [&](const std::string& text) { notice = text; }),
              each.calls);
    EXPECT_THAT(notice, HasSubstr(each.notice));
    EXPECT_EQ(notice.empty(), *each.notice == '\0') << notice;
  }
}

}  // namespace
}  // namespace hairpin::importer
