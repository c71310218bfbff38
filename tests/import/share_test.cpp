#include "import/sharing/share.h"

#include <gtest/gtest.h>

#include "core/hash.h"
#include "core/io/files.h"
#include "import/content_registry.h"
#include "support/scratch.h"

namespace hairpin::importer {
namespace {

Share written_share() {
  return {.stage = "goat-track",
          .reversed = true,
          .stage_text = "country = \"greece\"\nnotes = \"100, three left, 50, jump\"\n"};
}

std::string wrapped_code(const std::string& code, std::size_t width, const std::string& between) {
  std::string text;
  for (std::size_t at = 0; at < code.size(); at += width) text += code.substr(at, width) + between;
  return text;
}

TEST(ShareCode, IsShortForAStageThatEveryCopyHas) {
  const std::string code = encode_share_code({.stage = "finland-01"});
  EXPECT_LE(code.size(), 40);
  EXPECT_EQ(decode_share_code(code).stage_id(), "finland-01");
}

TEST(ShareCode, SurvivesWhatChatProgramsDoToIt) {
  const std::string code = encode_share_code(written_share());
  std::string capitals = code;
  for (char& letter : capitals) letter = static_cast<char>(std::toupper(letter));
  for (const std::string& text :
       {code + ".", "“" + code + "”", "`" + code + "`", capitals, wrapped_code(code, 20, "\r\n> "),
        wrapped_code(code, 2, " "), wrapped_code(code, 30, "\u200b"), wrapped_code(code, 30, "-\n"),
        wrapped_code(code, 25, "%20"), "my 300hp1 car, 100% fast: " + code + " beat that",
        "<https://example.org/hp1-games/#" + code + ">"})
    EXPECT_EQ(decode_share_code(text), written_share()) << text;
}

TEST(ShareCode, NeverGivesAnotherStageForAWrongOrMissingLetter) {
  const std::string code = encode_share_code(written_share());
  // The last letter ends in padding, so some changes of it make no difference.
  for (std::size_t at = 4; at + 1 < code.size(); ++at) {
    std::string wrong = code;
    wrong[at] = wrong[at] == '7' ? '8' : '7';
    EXPECT_THROW(static_cast<void>(decode_share_code(wrong)), Error) << at;
    EXPECT_THROW(static_cast<void>(decode_share_code(code.substr(0, at))), Error) << at;
  }
}

TEST(ShareCode, SaysWhyItCannotBeRead) {
  const auto error_for = [](const std::string& text) {
    return error_from([&] { return decode_share_code(text); });
  };
  EXPECT_TRUE(error_for("hello").starts_with("that is not a stage's code"));
  EXPECT_TRUE(error_for("hp2-0123456789").starts_with("the code is from a newer version"));
  EXPECT_TRUE(error_for("hp1-0123456789").starts_with("the code is cut short"));
}

TEST(ShareCode, IsLeftOutWhenItWouldBeTooLong) {
  Share share = written_share();
  for (std::uint64_t seed = 0; seed < 12'000; ++seed)
    share.stage_text += static_cast<char>(mix_bits(seed));
  EXPECT_EQ(encode_share_code(share), "");
  EXPECT_EQ(decode_share_file(encode_share_file(share), "file"), share);
}

TEST(ShareFile, IsRefusedWhenDamagedOrNewer) {
  const std::string file = encode_share_file(written_share());
  EXPECT_EQ(error_from([&] { return decode_share_file(file.substr(0, file.size() - 1), "f"); }),
            "f: the file is damaged or cut short");
  EXPECT_EQ(error_from([] { return decode_share_file("HAIRPIN SHARE\r\n2", "f"); }),
            "f: it is from a newer version of Hairpin");
}

TEST(ShareFile, CannotNameAFileOfTheReceiver) {
  ContentRegistry registry;
  for (const char* name : {"examples/stages/journey.toml", "my:secret", "MY:secret#reverse"})
    EXPECT_THROW(registry.hold({.stage = name}), Error) << name;
  EXPECT_EQ((Share{.stage = "../../Settings", .stage_text = "x"}.stage_id()),
            "shared:settings.toml");
  EXPECT_EQ((Share{.stage = "Kuusijärvi 2!", .stage_text = "x"}.stage_id()),
            "shared:kuusijarvi-2.toml");
}

TEST(ShareFile, OfVersion1IsRead) {
  const Share file = decode_share_file(read_file("tests/golden/share-1.hairpin-share"), "golden");
  const Share code = decode_share_code(read_file("tests/golden/share-1-code.txt"));
  for (const Share& share : {file, code}) {
    EXPECT_EQ(share.stage_id(), "shared:first-stage.toml");
    EXPECT_NE(share.stage_text.find("three left long"), std::string::npos);
  }
  EXPECT_TRUE(file.replay.starts_with("HAIRPIN REPLAY"));
  EXPECT_FALSE(code.compact_run.empty());
}

}  // namespace
}  // namespace hairpin::importer
