#include "core/io/address.h"

#include "core/error.h"
#include "support/testing.h"

namespace hairpin {
namespace {

TEST(Address, ItsPortIsTheUsualOneUnlessAWholeValidOneFollows) {
  EXPECT_EQ(split_address("pits", 7).port, 7);
  const auto [host, port] = split_address("pits:65535", 7);
  EXPECT_EQ(host, "pits");
  EXPECT_EQ(port, 65535);
  for (const char* text : {"pits:", "pits:0", "pits:65536", "pits:80x", "pits:-1", "pits:1:2"})
    EXPECT_THROW(static_cast<void>(split_address(text, 7)), UsageError) << text;
}

}  // namespace
}  // namespace hairpin
