#include <string>

#include "formats/cmr2/archive.h"
#include "support/disc/synthetic_files.h"
#include "support/testing.h"

namespace hairpin::formats::cmr2 {
namespace {

TEST(Cmr2Archive, ReadsBareAndWrappedAlikeWhateverTheNamesLength) {
  const std::string payload =
      archive_payload({{"a.bc", "four"}, {"empty.cfl", ""}, {"longer-name.dat", "seven.."}});
  for (const std::string& bytes : {payload, wrapped(payload)}) {
    const Archive archive(bytes, "x.bfl");
    EXPECT_EQ(archive.require("a.bc").bytes(), "four");
    EXPECT_EQ(archive.require("empty.cfl").size(), 0);
    EXPECT_EQ(archive.require("longer-name.dat").bytes(), "seven..");
    EXPECT_FALSE(archive.find("other"));
  }
}

}  // namespace
}  // namespace hairpin::formats::cmr2
