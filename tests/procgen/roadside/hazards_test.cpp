#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "procgen/roads/calendar.h"
#include "procgen/roads/pace_note_hazards.h"
#include "procgen/roads/pace_notes.h"
#include "procgen/roads/reversed_plan.h"
#include "procgen/roadside/edge_obstacles.h"
#include "procgen/stage_builder.h"
#include "support/testing.h"

namespace hairpin::procgen {
namespace {

/// A hazard is at most this far before the place of its call, or this far beyond it.
constexpr Fixed hazard_before_call_m = 8_fx, hazard_beyond_call_m = 52_fx;

/// Returns the sides on which a call names a kind of hazard.
std::vector<content::Side> called_sides(const content::PaceNote& note, content::Hazard::Kind kind) {
  if (!note.has(feature_of(kind))) return {};
  if (kind == content::Hazard::Kind::gate) return {content::Side::left, content::Side::right};
  return {note.side_of(note.feature == feature_of(kind) ? note.place : note.second_place)};
}

void expect_called_hazards_built(const Terrain& terrain, const RoadsideProps& roadside,
                                 const std::vector<content::PaceNote>& notes) {
  for (const content::PaceNote& note : notes) {
    for (const auto kind : all_of<content::Hazard::Kind>()) {
      for (const content::Side side : called_sides(note, kind)) {
        EXPECT_TRUE(side != content::Side::none &&
                    stands_at_edge(roadside.obstacles, terrain.plan().route, kind, side,
                                   note.at_m - hazard_before_call_m,
                                   note.at_m + hazard_beyond_call_m))
            << content::text_of(note) << " at " << note.at_m;
      }
    }
  }
}

void expect_planned_hazards_called(const content::RoadPlan& plan,
                                   const std::vector<content::PaceNote>& notes) {
  for (const content::Hazard& hazard : plan.hazards) {
    if (hazard.at_m < 0_fx || hazard.at_m > plan.route.length_m) continue;
    const auto calls_it = [&](const content::PaceNote& note) {
      const std::vector<content::Side> sides = called_sides(note, hazard.kind);
      return note.at_m - hazard_before_call_m <= hazard.at_m &&
             hazard.at_m <= note.at_m + hazard_beyond_call_m &&
             (sides.size() == 2 || std::ranges::count(sides, hazard.side) > 0);
    };
    EXPECT_TRUE(std::ranges::any_of(notes, calls_it))
        << name_of(hazard.kind) << " at " << hazard.at_m << " is not called";
  }
}

void expect_side_roads_closed(const content::RoadPlan& plan, const RoadsideProps& roadside) {
  for (const content::Junction& junction : plan.junctions) {
    for (const content::SideRoad& arm : junction.arms) {
      const Vec2 mouth = flat(plan.route.position_at(arm.at_m));
      const Vec2 along = direction_of(arm.heading);
      const auto blocks_lane = [&](const content::Obstacle& obstacle, Fixed right_m) {
        const Fixed along_m = dot(flat(obstacle.foot) - mouth, along);
        return obstacle.kind == content::Obstacle::Kind::fixed && along_m > 0_fx &&
               along_m < arm.length_m &&
               distance_to_volume_m(obstacle, mouth + along * along_m + right_of(along) * right_m) <
                   0.8_fx;
      };
      for (const int lane : {-1, 0, 1}) {
        EXPECT_TRUE(std::ranges::any_of(roadside.obstacles,
                                        [&](const content::Obstacle& each) {
                                          return blocks_lane(each, arm.width_m * lane / 3);
                                        }))
            << "the side road at " << arm.at_m << " is open in lane " << lane;
      }
    }
  }
}

void expect_roadside_as_called(content::RoadPlan plan) {
  const std::vector<content::PaceNote> notes = generate_pace_notes(plan, tyre_for(plan.route));
  expect_planned_hazards_called(plan, notes);
  const Terrain terrain(std::move(plan));
  const RoadsideProps roadside = generate_roadside_props(terrain);
  expect_called_hazards_built(terrain, roadside, notes);
  expect_side_roads_closed(terrain.plan(), roadside);
}

TEST(RoadsideSlow, OnTheCalendarHazardsAreCalledAndBuiltAndSideRoadsClosed) {
  for (const content::Listing& listing : calendar()) {
    SCOPED_TRACE(listing.id);
    expect_roadside_as_called(plan_stage(listing.id).value().plan);
  }
}

TEST(RoadsideSlow, InReverseHazardsAreCalledAndBuiltAndSideRoadsClosed) {
  for (const content::Country country : content::Country::rallies()) {
    for (const char* number : {"01", "04", "07"}) {
      const std::string id = fmt::format("{}-{}", country.id(), number);
      SCOPED_TRACE(id);
      expect_roadside_as_called(reversed_plan(plan_stage(id).value().plan));
    }
  }
}

TEST(RoadsideSlow, OnWordStagesHazardsAreCalledAndBuiltAndSideRoadsClosed) {
  for (const content::Country country : content::Country::rallies()) {
    for (const char* word : {"monday", "friday"}) {
      const std::string id = fmt::format("{}@{}", country.id(), word);
      SCOPED_TRACE(id);
      expect_roadside_as_called(plan_stage(id).value().plan);
    }
  }
}

}  // namespace
}  // namespace hairpin::procgen
