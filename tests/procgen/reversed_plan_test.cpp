#include "procgen/roads/reversed_plan.h"

#include <algorithm>
#include <cstddef>

#include "import/content_registry.h"
#include "procgen/roads/calendar.h"
#include "support/testing.h"

namespace hairpin::procgen {
namespace {

/// Returns the map position of something that is `right_m` to the right of the centre line.
Vec2 beside_route(const content::Route& route, Fixed at_m, Fixed right_m) {
  // A chord has one direction from both ends, even where two segments meet.
  const Vec2 ahead = unit(flat(route.position_at(at_m + 2_fx) - route.position_at(at_m - 2_fx)));
  return flat(route.position_at(at_m)) + right_of(ahead) * right_m;
}

Vec2 place_of_object(const content::RoadPlan& plan, const auto& object) {
  const Fixed right_m = object.side == content::Side::right ? 4_fx : -4_fx;
  return beside_route(plan.route, object.at_m, object.side == content::Side::none ? 0_fx : right_m);
}

TEST(ReversedPlan, IsTheSameRoadWithEverythingInItsPlace) {
  for (const char* id : {"finland-01", "italy-03", "uk@reverse", "kenya-long", "circuit-02"}) {
    SCOPED_TRACE(id);
    const content::RoadPlan forward = plan_stage(id).value().plan;
    const content::RoadPlan back = reversed_plan(forward);
    const Fixed length_m = forward.route.length_m;
    ASSERT_EQ(back.route.length_m, length_m);
    for (Fixed at_m = 1.3_fx; at_m < length_m; at_m += 37_fx) {
      const content::RouteSample there = forward.route.sample(at_m);
      const content::RouteSample here = back.route.sample(length_m - at_m);
      EXPECT_LT(distance(here.position, there.position), 0.01_fx);
      EXPECT_EQ(here.surface, there.surface);
      EXPECT_EQ(back.section_at(length_m - at_m).left, forward.section_at(at_m).right);
    }
    for (std::size_t index = 0; index < forward.hazards.size(); ++index)
      EXPECT_LT(distance(place_of_object(forward, forward.hazards[index]),
                         place_of_object(back, back.hazards.rbegin()[index])),
                0.1_fx);
    EXPECT_LT(distance(place_of_object(forward, forward.landmarks.at(0)),
                       place_of_object(back, back.landmarks.back())),
              0.1_fx);
    EXPECT_TRUE(std::ranges::is_sorted(back.route.splits_m));
    EXPECT_TRUE(std::ranges::is_sorted(back.sections, {}, &content::RoadSection::from_m));
  }
}

TEST(ReversedPlan, EveryCarStartsBehindItsLineAndFacesTheNewWay) {
  for (const char* id : {"greece-02", "greece-11", "circuit-05"}) {
    const content::Route route = reversed_plan(plan_stage(id).value().plan).route;
    for (const content::Start& start : route.starts) {
      const Fixed at_m =
          route.locate(flat(start.position), start.line_m - 60_fx, start.line_m + 20_fx).at_m;
      EXPECT_LT(at_m, start.line_m) << id;
      EXPECT_GT(dot(direction_of(start.heading), route.sample(at_m).direction), 0.95_fx) << id;
    }
  }
}

TEST(ReversedStage, HasItsOwnIdHashAndNotes) {
  const importer::ContentRegistry registry;
  for (const std::string id : {"sweden-02", "tests/golden/stage-1-notes.toml"}) {
    const content::Stage forward = registry.load_stage(id);
    const content::Stage back = registry.load_stage(content::with_direction(id, true));
    EXPECT_EQ(back.id, forward.id + "#reverse");
    EXPECT_EQ(back.name, forward.name + " reverse");
    EXPECT_NE(back.drive_hash(), forward.drive_hash());
    const auto is_bend = [](const content::PaceNote& note) {
      return note.grade != content::PaceNote::Grade::none;
    };
    // The last bend one way is the first the other way, and turns to the other side.
    EXPECT_NE(
        std::ranges::find_if(back.route.notes, is_bend)->side,
        std::find_if(forward.route.notes.rbegin(), forward.route.notes.rend(), is_bend)->side);
  }
  EXPECT_THROW(static_cast<void>(registry.load_stage("pad-snow#reverse")), UsageError);
}

}  // namespace
}  // namespace hairpin::procgen
