#include <string>
#include <string_view>

#include "formats/nfspu/refpack.h"
#include "support/disc/synthetic_track.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::formats::nfspu {
namespace {

using testing::HasSubstr;

TEST(RefPack, ARunMayRepeatItsOwnBeginning) {
  using namespace std::string_view_literals;
  // The stream has two literals, a copy of seven bytes from two back, and an end with one literal.
  EXPECT_EQ(unpack({"\x10\xfb\0\0\x0a\x12\x01"
                    "ab\xfd!"sv,
                    "f"}),
            "ababababa!");
  EXPECT_THAT(error_from([] {
                return unpack(
                    {"\x10\xfb\0\0\x0a\x12\x09"
                     "ab\xfd!"sv,
                     "f"});
              }),
              HasSubstr("f, offset 5: the packed data is damaged"));
  EXPECT_THAT(error_from([] { return unpack({"\x32\xfb\1\1\1", "f"}); }),
              HasSubstr("not supported"));
  EXPECT_THAT(error_from([] { return unpack({"\x90\xfb\x7f\1\1\1", "f"}); }),
              HasSubstr("more than 64 MB"));
}

RC_GTEST_PROP(RefPack, GivesBackWhatWasPacked, (const std::string& plain)) {
  RC_ASSERT(unpack({refpacked(plain), "f"}) == plain);
}

}  // namespace
}  // namespace hairpin::formats::nfspu
