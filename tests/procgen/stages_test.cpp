#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "content/stage/speed_profile.h"
#include "content/visuals/car_visuals.h"
#include "content/visuals/stage_visuals.h"
#include "core/io/serialise.h"
#include "core/math/floats.h"
#include "import/content_registry.h"
#include "procgen/cars/garage.h"
#include "procgen/cars/visuals/bodywork.h"
#include "procgen/roads/calendar.h"
#include "procgen/roads/pace_notes.h"
#include "procgen/roads/road_style.h"
#include "procgen/terrain/terrain.h"
#include "support/testing.h"

namespace hairpin::procgen {
namespace {

constexpr std::array one_of_each{"finland-01",   "greece-02", "france-03", "sweden-02",
                                 "australia-02", "kenya-02",  "italy-02",  "uk-02",
                                 "greece-11",    "circuit-04"};

TEST(Stages, AWordAlwaysMakesTheSameRoadAndAnotherWordAnother) {
  const auto road_of = [](const char* id) { return hash_of(plan_stage(id)->plan.route.points); };
  EXPECT_EQ(road_of("sweden@friday"), road_of("sweden@friday"));
  EXPECT_NE(road_of("sweden@friday"), road_of("sweden@saturday"));
  EXPECT_FALSE(plan_stage("narnia@friday"));
}

void expect_no_repeats(const content::Route& route, const std::string& id) {
  constexpr int window = 300 / 20;
  // The samples are the road's turning, in radians, and its rise, in tens of metres.
  std::vector<Vec2> turns;
  for (Fixed at_m; at_m < route.length_m; at_m += 4_fx) {
    turns.push_back({route.curvature(at_m, 20_fx) * 20,
                     (route.sample(at_m + 20_fx).position.y - route.sample(at_m).position.y) / 10});
  }
  for (std::size_t first = 0; first + 5 * window < turns.size(); first += 5) {
    for (std::size_t second = first + 5 * window; second + 5 * window < turns.size(); ++second) {
      int alike = 0;
      while (alike < window &&
             distance(turns[first + 5 * alike], turns[second + 5 * alike]) < (0.5_deg).radians())
        ++alike;
      ASSERT_LT(alike, window) << id;
    }
  }
}

TEST(StagesSlow, EachHasThreeSetPiecesChangesWidthAndRepeatsNo300Metres) {
  for (const content::Listing& listing : calendar()) {
    const content::RoadPlan plan = plan_stage(listing.id)->plan;
    if (plan.route.loop) continue;
    const auto set_pieces =
        std::ranges::count_if(plan.stretches, [](const content::Stretch& stretch) {
          return stretch.kind > content::Stretch::Kind::open;
        });
    EXPECT_GE(set_pieces, 3) << listing.id;
    const auto [narrowest, widest] =
        std::ranges::minmax(plan.route.points, {}, &content::RoutePoint::width_m);
    EXPECT_GT(widest.width_m - narrowest.width_m, 0.6_fx) << listing.id;
    expect_no_repeats(plan.route, listing.id);
  }
}

/// Returns the tightest radius from `from_m` until the road stops turning that way. Each radius is
/// measured through three points on the road.
double radius_of_bend(const content::Route& route, Fixed from_m, int way) {
  double min_m = 1e9;
  for (Fixed at_m = from_m;; at_m += 4_fx) {
    const auto point = [&](Fixed ahead_m) {
      return glm::dvec2(to_float(flat(route.sample(at_m + ahead_m).position)));
    };
    const glm::dvec2 in = point(0_fx) - point(-8_fx);
    const glm::dvec2 out = point(8_fx) - point(0_fx);
    const double radius_m = glm::length(in) * glm::length(out) * glm::length(in + out) /
                            (2 * way * (in.y * out.x - in.x * out.y));
    if (radius_m <= 0 || radius_m >= 262) return min_m;
    min_m = std::min(min_m, radius_m);
  }
}

TEST(PaceNotesSlow, EverySideAndGradeMatchesTheRoad) {
  constexpr std::array typical_m{0, 128, 93, 64, 44, 27, 16, 10, 10};
  for (const content::Listing& listing : calendar()) {
    const content::RoadPlan plan = plan_stage(listing.id)->plan;

    for (const content::PaceNote& note : generate_pace_notes(plan, content::Tyre::dry_gravel)) {
      if (note.side == content::Side::none) continue;
      const double radius_m =
          radius_of_bend(plan.route, note.at_m, note.side == content::Side::left ? 1 : -1);
      const bool scaled = is_paved(plan.route.sample(note.at_m).surface) &&
                          note.grade < content::PaceNote::Grade::open_hairpin;
      const double expected_m = typical_m[index_of(note.grade)] * (scaled ? 0.6 : 1);
      ASSERT_GT(radius_m, expected_m * 0.55)
          << listing.id << " " << note.at_m << " " << content::text_of(note);
      ASSERT_LT(radius_m, note.grade == content::PaceNote::Grade::six ? 262 : expected_m * 1.45)
          << listing.id << " " << note.at_m << " " << content::text_of(note);
    }
  }
}

TEST(PaceNotes, AMirroredRoadHasTheSameCallsWithTheSidesSwapped) {
  content::RoadPlan plan = plan_stage("greece-02")->plan;
  const std::vector<content::PaceNote> notes = generate_pace_notes(plan, content::Tyre::dry_gravel);
  for (content::RoutePoint& point : plan.route.points) point.position.x = -point.position.x;
  for (content::RoadSection& section : plan.sections) {
    std::swap(section.left, section.right);
    section.camber = -section.camber;
  }
  for (content::Hazard& hazard : plan.hazards) hazard.side = opposite(hazard.side);
  for (content::Stretch& stretch : plan.stretches) stretch.side = opposite(stretch.side);
  for (content::Junction& junction : plan.junctions) {
    for (content::SideRoad& arm : junction.arms) arm.heading = -arm.heading;
  }
  const std::vector<content::PaceNote> mirrored =
      generate_pace_notes(plan, content::Tyre::dry_gravel);
  ASSERT_EQ(mirrored.size(), notes.size());
  for (std::size_t index = 0; index < notes.size(); ++index)
    EXPECT_EQ(content::text_of(mirrored[index]), content::text_of(content::mirrored(notes[index])));
}

void expect_open_road(const content::Stage& stage, const content::RoutePoint& point) {
  const Vec3 right = at_height(right_of(stage.route.sample(point.at_m).direction), 0_fx);
  for (const int side : {-1, 0, 1}) {
    const auto hit = stage.ground.under(point.position + right * (point.width_m * side / 2), 2_fx);
    ASSERT_TRUE(hit);
    ASSERT_LT(abs(hit->height_m - point.position.y), 0.45_fx) << "ground over or under the road";
  }
  for (Fixed out_m = -18_fx; out_m <= 18_fx; out_m += 3_fx)
    ASSERT_TRUE(stage.ground.at(point.position + right * out_m)) << "a hole";
  stage.obstacle_index.for_each_in(
      Rect::around(flat(point.position), 10_fx), [&](std::uint32_t index) {
        EXPECT_GT(distance(flat(stage.obstacles[index].foot), flat(point.position)),
                  point.width_m / 2);
      });
}

TEST(StageGeometrySlow, TheRoadIsOpenTheGroundWholeAndEverythingStandsOnIt) {
  for (const char* id : one_of_each) {
    const content::Stage stage = importer::ContentRegistry().load_stage(id);
    for (const content::RoutePoint& point : stage.route.points) {
      SCOPED_TRACE(fmt::format("{} at {} m", id, point.at_m.round()));
      ASSERT_NO_FATAL_FAILURE(expect_open_road(stage, point));
    }
    for (const content::Obstacle& obstacle : stage.obstacles) {
      const auto hit = stage.ground.at(obstacle.foot);
      if (hit) {
        ASSERT_LT(obstacle.foot.y, hit->height_m + 0.25_fx) << id << " floats at " << obstacle.foot;
      }
    }
    for (const content::TracksideCamera& camera : stage.cameras) {
      for (const Fixed fraction : {0_fx, 0.3_fx, 0.6_fx}) {
        const Vec3 sight = lerp(camera.position, camera.anchor + world_up, fraction);
        EXPECT_GT(sight.y, stage.ground.under(sight)->height_m) << id << " has a blind camera";
      }
    }
  }
}

TEST(Terrain, NearCellsAreDrawnWithTheTrianglesThatCarsDriveOn) {
  const content::Stage stage = importer::ContentRegistry().load_stage("circuit-04");
  const auto visuals = stage.make_visuals(stage);
  const glm::vec3 start = to_float(stage.route.starts[0].position);
  const auto cells = visuals->cells();
  const auto nearest = std::ranges::min_element(cells, {}, [&](const content::CellBounds& bounds) {
    return glm::distance(bounds.middle(), start);
  });
  const content::CellVisuals cell = visuals->build(nearest - cells.begin(), content::Detail::near);
  const gfx::Mesh& road = *cell.land.front().mesh;
  ASSERT_GT(road.indices.size(), 100);
  for (const gfx::Vertex& vertex : road.vertices) {
    const Vec3 point = to_fixed(vertex.position + cell.origin);
    ASSERT_LT(abs(stage.ground.at(point)->height_m - point.y), 0.002_fx);
  }
}

TEST(CarModelsSlow, EveryCarIsBuiltWithinItsBoxAndNoTwoClassesShareAnOutline) {
  std::set<std::uint64_t> outlines;
  for (const content::Listing& listing : own_cars()) {
    const content::Car car = *load_own_car(listing.id);
    const auto visuals = car.make_visuals();
    for (const gfx::Vertex& of_an_end : visuals->shell[1].mesh->vertices)
      ASSERT_EQ(of_an_end.uv, glm::clamp(of_an_end.uv, 0.0F, 1.0F))
          << listing.id << " outgrows its paint";
    // The box is that of the body, without its mirrors, roof vents and wing.
    const Skin skin = BodyShape(car.class_name).pressed_skin({0.008F, 0.22F, 0.3F, false});
    content::CellBounds bounds;
    for (const Skin::Vertex& vertex : skin.vertices) bounds.include(vertex.position);
    const glm::vec3 half_m = to_float(car.spec.half_size_m);
    EXPECT_NEAR(bounds.high.x, half_m.x, 0.02) << listing.id;
    EXPECT_NEAR(bounds.high.y, 2 * half_m.y, 0.02) << listing.id;
    outlines.insert(hash_of(to_fixed(bounds.low), to_fixed(bounds.high)));
  }
  EXPECT_EQ(own_cars().size(), 22);
  EXPECT_EQ(outlines.size(), 14);
}

}  // namespace
}  // namespace hairpin::procgen
