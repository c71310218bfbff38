#include "game/replay/road_plan_codec.h"

#include <string>

#include "procgen/roads/calendar.h"
#include "procgen/roads/reversed_plan.h"
#include "procgen/stage_builder.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

content::RoadPlan plan_after_round_trip(const content::RoadPlan& plan) {
  constexpr int current_format = 3;
  BitWriter writer;
  write_plan(writer, plan);
  BitReader reader(ByteReader(writer.bytes(), "plan"));
  return read_plan(reader, current_format);
}

TEST(RoadPlanCodec, AStoredPlanBuildsTheSameStage) {
  const content::RoadPlan plan = procgen::plan_stage("uk-02").value().plan;
  EXPECT_EQ(procgen::build_stage(plan_after_round_trip(plan)).drive_hash(),
            procgen::build_stage(plan).drive_hash());
}

TEST(RoadPlanCodecSlow, EveryCalendarPlanCanBeStoredInBothDirections) {
  for (const content::Listing& listing : procgen::calendar()) {
    const content::RoadPlan forward = procgen::plan_stage(listing.id).value().plan;
    for (const content::RoadPlan& plan : {forward, procgen::reversed_plan(forward)}) {
      const content::RoadPlan read = plan_after_round_trip(plan);
      EXPECT_EQ(read.hazards.size(), plan.hazards.size()) << listing.id;
      EXPECT_EQ(read.junctions.size(), plan.junctions.size()) << listing.id;
      EXPECT_EQ(read.scenery, plan.scenery) << listing.id;
    }
  }
}

}  // namespace
}  // namespace hairpin::game
