#include "content/stage/note_book.h"

#include <gtest/gtest.h>

#include "content/stage/call_parser.h"
#include "core/io/files.h"
#include "support/scratch.h"

namespace hairpin::content {
namespace {

TEST(CallParser, ReadsCallsAsPeopleTypeThem) {
  EXPECT_EQ(text_of(parse_call("Left 4, long, don’t cut")), "long four left dont cut");
  EXPECT_EQ(text_of(parse_call("4 left care")), "four left care");
  const PaceNote note = parse_call("five right tightens 2 rocks left");
  EXPECT_EQ(note.side, Side::right);
  EXPECT_EQ(note.changed_grade, PaceNote::Grade::two);
  EXPECT_EQ(note.place, PaceNote::Place::left);
}

TEST(CallParser, RefusesWhatTheCoDriverCannotSay) {
  for (const char* text : {"", "four left three right", "four left banana"})
    EXPECT_THROW(static_cast<void>(parse_call(text)), Error) << text;
}

TEST(NoteBook, OfVersion1IsReadAndWrittenAgain) {
  const std::string text = read_file("tests/golden/notes-1.txt");
  const NoteBook book = NoteBook::read(text, "golden");
  EXPECT_EQ(book.calls, (std::vector<NoteBook::Call>{{100, "100 long three left", 0},
                                                     {240, "caution big jump", 30},
                                                     {310, "into hairpin right", -10}}));
  EXPECT_EQ(book.text(), text);
}

TEST(NoteBook, TakesAnEditorsChangesAndNamesTheLineOfAMistake) {
  const std::string head =
      "\xef\xbb\xbfHairpin pace notes, version 1\r\nroad: 00000000000000AB\r\n";
  EXPECT_EQ(NoteBook::read(head + "300\tJump # flat?\r\n\r\n20m 3 left (5m later) ", "f").calls,
            (std::vector<NoteBook::Call>{{20, "three left", -5}, {300, "jump", 0}}));
  for (const char* line : {"1,200 m jump", "1.5 jump", "jump", "10 jmup", "10 jump (900 m earlier)",
                           "10 jump (soon)", "99999 jump"})
    EXPECT_TRUE(
        error_from([&] { return NoteBook::read(head + line, "f"); }).starts_with("f, line 3: "))
        << line;
  EXPECT_EQ(error_from([] { return NoteBook::read("Hairpin pace notes, version 2", "f"); }),
            "f, line 1: these notes are from a newer version of Hairpin");
}

}  // namespace
}  // namespace hairpin::content
