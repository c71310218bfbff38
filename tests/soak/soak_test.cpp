#include <fmt/format.h>

#include <string>
#include <vector>

#include "core/jobs.h"
#include "import/content_registry.h"
#include "support/scratch.h"
#include "support/test_drive.h"
#include "support/testing.h"

// These tests take a long time. Run them with ./run soak.

namespace hairpin {
namespace {

TEST(LongSoak, TenThousandCarMinutesOfRandomControls) {
  constexpr int car_minutes_a_run = 50;
  const auto stand_in = find_sample("cmr2-stand-in");
  const importer::ContentRegistry registry(stand_in ? std::vector{*stand_in}
                                                    : std::vector<std::string>{});
  if (!stand_in) fmt::print("There is no CMR2 sample, so only our own stages are driven\n");
  const std::vector<content::Listing> stages = registry.stages();
  for (int run = 0; run < 10'000 / car_minutes_a_run; ++run) {
    EXPECT_EQ(soak(registry.load_stage(stages[run % stages.size()].id), run, car_minutes_a_run),
              "");
  }
}

TEST(LongSoak, AThousandCarMinutesOfRandomControlsInTheSimulation) {
  constexpr int car_minutes_a_run = 20;
  const importer::ContentRegistry registry;
  const std::vector<content::Listing> stages = registry.stages();
  for (int run = 0; run < 1000 / car_minutes_a_run; ++run) {
    EXPECT_EQ(soak(registry.load_stage(stages[run * 2 % stages.size()].id), run, car_minutes_a_run,
                   content::Handling::simulation),
              "");
  }
}

TEST(LongSoak, EverySimulationClassFinishesEveryStageWithNoRecovery) {
  const importer::ContentRegistry registry;
  for (const content::Listing& listing : registry.stages()) {
    const content::Stage stage = registry.load_stage(listing.id);
    const std::vector<std::string> classes = content::car_class_names();
    parallel_for(classes.size(), 1, [&](std::size_t index) {
      const TestDrive drive =
          drive_through(stage, ai::make_autopilot, in_simulation(race_on(stage, classes[index])));
      // One pad has a wall across it, which must end the run.
      EXPECT_EQ(drive.finished, stage.id != "pad-wall") << stage.id << ", " << classes[index];
      EXPECT_EQ(drive.recoveries, 0) << stage.id << ", " << classes[index];
    });
  }
}

TEST(LongSoak, TheAutopilotFinishesAThousandWordStages) {
  int with_recoveries = 0;
  for (int word = 0; word < 1000; ++word) {
    const std::string id = fmt::format(
        "{}@word{}", content::Country::rallies()[word % content::Country::rallies().size()].id(),
        word);
    const TestDrive test_drive = drive_through(importer::ContentRegistry().load_stage(id));
    EXPECT_TRUE(test_drive.finished) << id;
    if (test_drive.recoveries + test_drive.hits > 0)
      fmt::print("{}: {} recoveries, {} hits\n", id, test_drive.recoveries, test_drive.hits);
    with_recoveries += test_drive.recoveries > 0 ? 1 : 0;
  }
  fmt::print("{} of 1000 needed a recovery\n", with_recoveries);
  EXPECT_LE(with_recoveries, 5);
}

}  // namespace
}  // namespace hairpin
