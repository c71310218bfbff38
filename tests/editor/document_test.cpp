#include "editor/model/document.h"

#include <glm/geometric.hpp>

#include "core/math/random.h"
#include "editor/call_palette.h"
#include "editor/model/road_drag.h"
#include "editor/model/road_sketch.h"
#include "editor/model/wording.h"
#include "import/user_files/stage_file.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string stage_with_notes(const std::string& value) {
  return "country = 'uk'\nnotes = " + value + "\n";
}

std::vector<std::string> words_in(const Document& document) {
  std::vector<std::string> words(document.notes().calls.size());
  std::ranges::transform(document.notes().calls, words.begin(), &Call::words);
  return words;
}

/// Each has comments that begin with "KEEP", in every place that a comment can be.
std::vector<std::string> typed_stage_files() {
  const std::string mark = "\xef\xbb\xbf";
  return {
      "# KEEP 1\nname = \"Ä\" # KEEP 2\ncountry = \"finland\"\nnotes = \"100, L3, 50 # KEEP 3\"",
      mark +
          "Country = 'greece'\r\n# KEEP 1\r\nNotes = \"\"\"\r\n# KEEP 2, three left\r\n"
          "120 L4+ lg 60 R3/Cr 80 # KEEP 3\r\n\r\njump // KEEP 4 this one\r\n"
          "caution HPL, one fifty\r\n\"\"\" # KEEP 5\r\nwidth = 6\r\n",
      std::string(
          "country = 'uk'\nnotes = [ # KEEP 1\n  100,\n  \"three left\", # KEEP 2\n  '50, jump',\n"
          "  # KEEP 3\n  70\n  , \"R4\"\n]\nauthor = 'KEEP 4'\n[mine] # KEEP 5\nwidth = 'KEEP "
          "6'\n"),
      "notes = \"\"\"100,\\tthree left \\\n   long\\n50 # KEEP \\\"1\\\"\\nR2\"\"\"\ncountry = "
      "'italy'\n"};
}

std::vector<std::string> kept_marks(std::string_view text) {
  std::vector<std::string> marks;
  for (std::size_t at = text.find("KEEP"); at != std::string_view::npos;
       at = text.find("KEEP", at + 1))
    marks.emplace_back(text.substr(at, 6));
  return marks;
}

/// Makes one random edit, and the same edit to a plain list of the calls.
void edit_at_random(Random& random, Document& document, std::vector<std::string>& calls) {
  const int count = static_cast<int>(calls.size());
  const int index = random.below(count);
  const int other = random.below(count);
  const PaletteGroup& group = call_palette()[random.below(static_cast<int>(call_palette().size()))];
  const std::string words = random.pick(group.entries).words;
  document.select(index);
  switch (random.below(count > 1 ? 5 : 4)) {
    case 0:
      document.insert(words);
      calls.insert(calls.begin() + index + 1, words);
      break;
    case 1:
      document.reword(words);
      calls[index] = words;
      break;
    case 2: {
      document.move_to(other);
      const std::string moved = calls[index];
      calls.erase(calls.begin() + index);
      calls.insert(calls.begin() + other, moved);
      break;
    }
    case 3:
      document.set_key("seed",
                       other % 2 == 0 ? std::optional(std::to_string(index)) : std::nullopt);
      break;
    default: document.erase(); calls.erase(calls.begin() + index);
  }
}

void check_random_edits(std::uint64_t seed) {
  const std::vector<std::string> files = typed_stage_files();
  const std::string& original = files[seed % files.size()];
  const bool has_returns = original.find('\r') != std::string::npos;
  Random random{seed};
  Document document(original);
  std::vector<std::string> calls = words_in(document);
  for (int edit = 0; edit < 12; ++edit) {
    const std::string before = document.text();
    edit_at_random(random, document, calls);
    const std::string& text = document.text();
    ASSERT_EQ(words_in(document), calls) << before << "\nbecame\n" << text;
    ASSERT_EQ(kept_marks(text), kept_marks(original)) << text;
    ASSERT_EQ(std::ranges::count(text, '\r'), has_returns ? std::ranges::count(text, '\n') : 0);
  }
  const std::string edited = document.text();
  if (const Survey& survey = document.survey(); survey.can_be_built()) {
    const TomlValue table = TomlValue::parse(survey.scene_text, "edited");
    EXPECT_EQ(importer::plan_stage_file(table).route.length_m, survey.route.length_m) << edited;
  }
  while (document.can_undo()) document.undo();
  ASSERT_EQ(document.text(), original);
  while (document.can_redo()) document.redo();
  ASSERT_EQ(document.text(), edited);
}

}  // namespace

TEST(EditorDocument, RandomEditsKeepCommentsAndLineEndsAndUndoGivesTheOriginalBytes) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) check_random_edits(seed);
}

TEST(EditorDocumentLong, ManyMoreRandomEditsDoToo) {
  for (std::uint64_t seed = 24; seed < 600 && !HasFailure(); ++seed) check_random_edits(seed);
}

TEST(EditorDocument, SplitsNotesIntoCallsAsTheyWereTyped) {
  EXPECT_THAT(
      words_in(Document(typed_stage_files()[1])),
      ElementsAre("120", "L4+ lg", "60", "R3/Cr", "80", "jump", "caution HPL", "one fifty"));
  EXPECT_THAT(words_in(Document(stage_with_notes(
                  "'Leg: L5 into R6 care L3, dont cut, send it, castle on the left, width 6'"))),
              ElementsAre("L5", "into R6", "care L3", "dont cut", "castle on the left", "width 6"));
}

TEST(EditorDocument, EditsTouchOnlyTheirOwnWords) {
  Document document(stage_with_notes("'''\n100,  L3 # Slow.\njump\n'''"));
  document.select(1);
  document.insert("50");
  EXPECT_EQ(document.selected(), 2);
  document.select(3);
  document.erase();
  document.set_key("width", "6");
  EXPECT_EQ(document.text(), "country = 'uk'\nwidth = 6\nnotes = '''\n100,  L3, 50 # Slow.\n'''\n");
}

TEST(EditorDocument, TypedWordsCannotEndTheStringOrHideOtherCalls) {
  for (const char* value : {"'100, L3, 50'", R"("100, L3, 50")", "[100, 'L3', 50]"}) {
    Document document(stage_with_notes(value));
    document.select(1);
    document.reword("R2 don't cut\"\\ #\n");
    EXPECT_THAT(words_in(document), ElementsAre("100", "R2 dont cut", "50"));
  }
}

TEST(EditorDocument, EmptyNotesTakeAFirstCall) {
  for (const char* value : {"''", "[]", "'''\n# None yet.\n'''", "'# None yet.'"}) {
    Document document(stage_with_notes(value));
    EXPECT_FALSE(document.survey().can_be_built());
    document.insert("200");
    EXPECT_EQ(document.survey().route.length_m, 200_fx) << document.text();
  }
}

TEST(EditorSurvey, EachProblemIsAtItsCallAndTheRestOfTheRoadStays) {
  const auto problem_in = [](const std::string& notes) {
    const Survey survey(stage_with_notes("'" + notes + "'"));
    EXPECT_FALSE(survey.route.points.empty()) << notes;
    const Problem& problem = survey.problems.at(0);
    return fmt::format("{} {} {}", problem.is_error, problem.call.value_or(99), problem.text);
  };
  EXPECT_THAT(problem_in("100, three lefft, 50, R3"),
              HasSubstr("true 1 The co-driver has no word"));
  EXPECT_THAT(problem_in("100, L3, 50, hairpin, 50"), HasSubstr("true 3 'hairpin' needs a side"));
  EXPECT_THAT(problem_in("30"), HasSubstr("false 0 A stage is at least 100 m"));
  EXPECT_THAT(problem_in("300, 90 left, 80, 90 left, 80, 90 left, 300"),
              HasSubstr("false 6 The road crosses itself"));
  EXPECT_THAT(problem_in("9000, R6, 9000, L6, 9000, R6, 9000, L6"),
              HasSubstr("The stage passes 30 km"));
}

TEST(EditorSurvey, RefusesAFileWithoutNotes) {
  EXPECT_THAT(error_from([] { return Survey("country = 'uk'\npoints = []", "a.toml"); }),
              HasSubstr("a.toml: only a stage that is made of pace notes"));
}

TEST(EditorWording, ChangesOnePartAndKeepsTheRest) {
  const content::PaceNote two_right{.grade = content::PaceNote::Grade::two,
                                    .side = content::Side::right};
  EXPECT_EQ(with_bend("caution L4 lg onto lane", two_right), "caution two right onto lane");
  EXPECT_EQ(with_sides_swapped("HPL"), "hp right");
  EXPECT_EQ(with_sides_swapped("castle on the left"), "castle on the right");
  EXPECT_EQ(with_next_length("three left long dont cut"), "three left very long dont cut");
  EXPECT_EQ(with_next_shape("three left tightens"), "three left opens");
  EXPECT_EQ(with_next_size("over big jump"), "over small jump");
  EXPECT_EQ(with_dont_cut_toggled(with_dont_cut_toggled("R3")), "R 3");
  EXPECT_EQ(stepped_straight_m(100, 1), 120);
  EXPECT_EQ(stepped_straight_m(100, -1), 90);
}

TEST(EditorRoadSketch, TheRoadFollowsADrawnCurve) {
  const auto start = std::make_shared<const Survey>(stage_with_notes("'200'"));
  for (const float radius_m : {150.0F, 300.0F}) {
    const glm::vec2 centre = start->place_at(start->extents.back().to_m) + glm::vec2(radius_m, 0);
    RoadSketch sketch(start, 15);
    std::string text;
    for (int degrees = 3; degrees <= 180; degrees += 3) {
      const float angle = static_cast<float>(degrees) * 0.017453F;
      text = sketch.drawn_to(radius_m * glm::vec2(1 - std::cos(angle), -std::sin(angle))).text;
    }
    const Survey drawn(text);
    EXPECT_THAT(text, testing::Not(testing::HasSubstr("hairpin")));
    EXPECT_NEAR(drawn.route.length_m.round(), 200 + 3.14 * radius_m, 0.3 * radius_m) << text;
    for (Fixed at_m = 200_fx; at_m < drawn.extents.back().to_m; at_m += 20_fx)
      EXPECT_NEAR(glm::distance(drawn.place_at(at_m), centre), radius_m, 45) << text;
  }
}

TEST(EditorSurvey, ACrossingInTheRunOffIsNamedAsSuch) {
  const Survey survey(
      stage_with_notes("'300, square right, 100, square right, 100, square right, 50'"));
  ASSERT_EQ(survey.problems.size(), 1);
  EXPECT_THAT(survey.problems.front().text, testing::HasSubstr("run-off"));
}

TEST(EditorRoadDrag, TheRoadEndsNearThePointer) {
  const auto start = std::make_shared<const Survey>(stage_with_notes("'100, four right, 100'"));
  const auto miss_m = [](const Revision& dragged, glm::vec2 target) {
    const Survey survey(dragged.text);
    return glm::distance(survey.place_at(survey.extents.back().to_m), target);
  };
  const RoadDrag straight(start, 2), extension(start, std::nullopt);
  EXPECT_EQ(straight.moved_to(straight.handle()).text, start->notes.file);
  EXPECT_EQ(RoadDrag(start, 1).moved_to(RoadDrag(start, 1).handle()).text, start->notes.file);
  for (const glm::vec2 target :
       {glm::vec2(-200, -200), glm::vec2(250, -120), glm::vec2(-150, -330)})
    EXPECT_LT(miss_m(straight.moved_to(target), target), 40) << straight.moved_to(target).text;
  const glm::vec2 beyond = extension.handle() + glm::vec2(0, -200);
  EXPECT_LT(miss_m(extension.moved_to(beyond), beyond), 40) << extension.moved_to(beyond).text;
}

}  // namespace hairpin::editor
