#include <fmt/format.h>

#include <string>
#include <vector>

#include "drivers/outing.h"
#include "sources/library.h"
#include "support/scratch.h"
#include "support/testing.h"

// The long runs: ./run soak

namespace hairpin {
namespace {

TEST(LongSoak, TenThousandCarMinutesOfRandomControls) {
  constexpr int car_minutes_a_run = 50;
  const auto stand_in = find_sample("cmr2-stand-in");
  const Library library(stand_in ? std::vector{*stand_in} : std::vector<std::string>{});
  if (!stand_in) fmt::print("There is no CMR2 sample, so only our own stages are driven\n");
  const std::vector<Listing> stages = library.stages();
  for (int run = 0; run < 10'000 / car_minutes_a_run; ++run) {
    EXPECT_EQ(soak(library.load_stage(stages[run % stages.size()].id), run, car_minutes_a_run), "");
  }
}

TEST(LongSoak, TheAutopilotFinishesAThousandWordStages) {
  int with_recoveries = 0;
  for (int word = 0; word < 1000; ++word) {
    const std::string id =
        fmt::format("{}@word{}", Country::rallies()[word % Country::rallies().size()].id(), word);
    const Outing outing = drive_through(Library().load_stage(id));
    EXPECT_TRUE(outing.finished) << id;
    if (outing.recoveries + outing.hits > 0)
      fmt::print("{}: {} recoveries, {} hits\n", id, outing.recoveries, outing.hits);
    with_recoveries += outing.recoveries > 0 ? 1 : 0;
  }
  fmt::print("{} of 1000 needed a recovery\n", with_recoveries);
  EXPECT_LE(with_recoveries, 5);
}

}  // namespace
}  // namespace hairpin
