#include "procgen/landmarks/landmarks.h"

#include "procgen/landmarks/visuals/landmark_visuals.h"
#include "procgen/roads/calendar.h"
#include "support/straight_plan.h"
#include "support/testing.h"

namespace hairpin::procgen {
namespace {

void expect_landmarks_off_the_road(const Terrain& terrain, const Landmarks& landmarks) {
  ASSERT_EQ(landmarks.placed().size(), terrain.plan().landmarks.size());
  for (const PlacedLandmark& landmark : landmarks.placed()) {
    ASSERT_FALSE(landmark.structures.empty()) << name_of(landmark.kind);
    EXPECT_FALSE(landmark.structures.front().group->parts.empty()) << name_of(landmark.kind);
  }
  for (const content::RoutePoint& point : terrain.plan().route.points) {
    ASSERT_FALSE(
        landmarks.covers(flat(point.position), point.width_m / 2 + Landmarks::min_clearance_m))
        << "at " << point.at_m;
  }
}

content::RoadPlan plan_with_every_landmark(content::Country country) {
  constexpr int spacing_m = 60;
  const auto kinds = all_of<content::Landmark::Kind>();
  content::RoadPlan plan =
      straight_plan(country.id(), spacing_m * (static_cast<int>(kinds.size()) + 1));
  for (const content::Landmark::Kind kind : kinds) {
    plan.landmarks.push_back(
        {kind, Fixed(spacing_m * (static_cast<int>(kind) + 1)),
         index_of(kind) % 2 == 0 ? content::Side::left : content::Side::right});
  }
  return plan;
}

TEST(LandmarksSlow, EveryKindIsBuiltInEveryCountryAndLeavesTheRoadOpen) {
  for (const content::Country country : content::Country::all()) {
    SCOPED_TRACE(country.id());
    const Terrain terrain(plan_with_every_landmark(country));
    const Landmarks landmarks(terrain);
    expect_landmarks_off_the_road(terrain, landmarks);
    content::Surroundings surroundings;
    add_landmark_visuals(landmarks, country, surroundings);
    EXPECT_GE(surroundings.set_pieces.size(), count_of<content::Landmark::Kind>);
  }
}

TEST(LandmarksSlow, NoneOfTheCalendarsBlocksTheRoad) {
  for (const content::Listing& listing : calendar()) {
    SCOPED_TRACE(listing.id);
    const Terrain terrain(plan_stage(listing.id).value().plan);
    expect_landmarks_off_the_road(terrain, Landmarks(terrain));
  }
}

}  // namespace
}  // namespace hairpin::procgen
