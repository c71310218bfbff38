#include "procgen/roads/calendar.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/math/to_fixed.h"
#include "procgen/roads/pace_note_hazards.h"
#include "procgen/roads/pace_notes.h"
#include "procgen/stage_builder.h"
#include "support/testing.h"

namespace hairpin::procgen {
namespace {

struct RallyStage {
  std::string id, character;
  content::RoadPlan plan;
  std::vector<content::PaceNote> notes;
};

const std::vector<RallyStage>& rally_stages() {
  static const std::vector<RallyStage> stages = [] {
    std::vector<RallyStage> all;
    for (const content::Country country : content::Country::rallies()) {
      for (int number = 1; number <= 10; ++number) {
        const std::string id = fmt::format("{}-{:02}", country.id(), number);
        const PlannedStage stage = plan_stage(id).value();
        all.push_back({id, stage.character, stage.plan,
                       generate_pace_notes(stage.plan, tyre_for(stage.plan.route))});
      }
    }
    return all;
  }();
  return stages;
}

bool narrows_to_one_car(const RallyStage& stage) {
  return std::ranges::any_of(stage.plan.route.points, [](const content::RoutePoint& point) {
    return point.width_m <= 4.5_fx;
  });
}

/// A ford or a short patch does not count: the co-driver must call a change, and a second surface
/// must cover 200 m.
bool changes_surface(const RallyStage& stage) {
  std::map<content::Surface, Fixed> lengths_m;
  for (const content::RoutePoint& point : stage.plan.route.points)
    lengths_m[point.surface] += content::RoadPlan::point_spacing_m;
  const auto is_long = [](const auto& entry) { return entry.second >= 200_fx; };
  return std::ranges::count_if(lengths_m, is_long) >= 2 &&
         std::ranges::any_of(stage.notes, [](const content::PaceNote& note) {
           return note.tail >= content::PaceNote::Tail::onto_tarmac;
         });
}

bool names_hazard(const content::PaceNote& note) {
  return std::ranges::any_of(all_of<content::Hazard::Kind>(), [&](content::Hazard::Kind kind) {
    return note.has(feature_of(kind));
  });
}

TEST(CalendarSlow, RallyStagesHaveJunctionsNarrowsChangesOfSurfaceAndHazards) {
  const std::vector<RallyStage>& stages = rally_stages();
  ASSERT_EQ(stages.size(), 80);
  const auto with_junction = std::ranges::count_if(
      stages, [](const RallyStage& stage) { return !stage.plan.junctions.empty(); });
  const auto narrow = std::ranges::count_if(stages, narrows_to_one_car);
  const auto mixed = std::ranges::count_if(stages, changes_surface);
  double hazards = 0, length_km = 0;
  for (const RallyStage& stage : stages) {
    hazards += static_cast<double>(std::ranges::count_if(stage.notes, names_hazard));
    length_km += to_double(stage.plan.route.length_m) / 1000;
  }
  fmt::print("{} have a junction, {} narrow and {} change surface. {:.1f} hazards a km.\n",
             with_junction, narrow, mixed, hazards / length_km);
  EXPECT_GE(with_junction, 60);
  EXPECT_GE(narrow, 40);
  EXPECT_GE(mixed, 30);
  EXPECT_GE(hazards / length_km, 1);
}

TEST(CalendarSlow, NoRallyStageHasTheSameFiveCallsTwice) {
  for (const RallyStage& stage : rally_stages()) {
    std::vector<std::string> calls;
    for (content::PaceNote note : stage.notes) {
      // The distance between calls does not make them different.
      note.lead = {};
      calls.push_back(content::text_of(note));
    }
    std::set<std::vector<std::string>> runs;
    for (auto call = calls.begin(); calls.end() - call >= 5; ++call)
      EXPECT_TRUE(runs.emplace(call, call + 5).second) << stage.id << ": " << *call;
  }
}

TEST(CalendarSlow, EachRallyStageHasItsOwnCharacterAndNoLandmarkTwice) {
  std::set<std::string> characters;
  std::set<content::Landmark::Kind> all_kinds;
  for (const RallyStage& stage : rally_stages()) {
    EXPECT_FALSE(stage.character.empty()) << stage.id;
    EXPECT_TRUE(characters.insert(stage.character).second) << stage.id;
    EXPECT_FALSE(stage.plan.landmarks.empty()) << stage.id;
    std::set<content::Landmark::Kind> kinds;
    for (const content::Landmark& landmark : stage.plan.landmarks)
      EXPECT_TRUE(kinds.insert(landmark.kind).second) << stage.id;
    all_kinds.merge(kinds);
  }
  EXPECT_GE(all_kinds.size(), 25);
}

TEST(CalendarSlow, EachRallyCountryHasALongStage) {
  for (const content::Country country : content::Country::rallies()) {
    const std::string id = fmt::format("{}-long", country.id());
    EXPECT_GE(plan_stage(id).value().plan.route.length_m, 12'000_fx) << id;
  }
}

}  // namespace
}  // namespace hairpin::procgen
