#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "content/stage_look.h"
#include "core/floats.h"
#include "core/rising.h"
#include "sources/generated/land/look/dead_ends.h"
#include "sources/generated/land/look/thinned_grid.h"
#include "sources/generated/life/look/life_textures.h"
#include "sources/library.h"
#include "support/testing.h"

namespace hairpin {
namespace {

constexpr std::uint32_t grid_across = 9;

/// Level, with its vertices a metre apart.
std::vector<Vertex> level_grid() {
  std::vector<Vertex> vertices;
  for (std::uint32_t z = 0; z < grid_across; ++z) {
    for (std::uint32_t x = 0; x < grid_across; ++x) vertices.push_back({.position = {x, 0, z}});
  }
  return vertices;
}

TEST(FarLand, APlainNeedsAQuarterOfItsTrianglesAndAPeakIsKept) {
  const auto a_metre = [](std::size_t) { return 1.0F; };
  std::vector<Vertex> vertices = level_grid();
  EXPECT_EQ(thinned_grid(vertices, grid_across, a_metre).size() / 3, 2 * 8 * 8 / 4);
  for (const std::uint32_t peak : {grid_across + 1, 2 * grid_across + 3}) {
    vertices[peak].position.y = 2;
    EXPECT_THAT(thinned_grid(vertices, grid_across, a_metre), testing::Contains(peak));
  }
}

RC_GTEST_PROP(FarLand, ThinningLeavesNoHoleAndNoCrack, ()) {
  std::vector<Vertex> vertices = level_grid();
  for (Vertex& vertex : vertices) vertex.position.y = to_float(any_fixed(0_fx, 2_fx));
  const auto indices = thinned_grid(vertices, grid_across, [](std::size_t) { return 1.0F; });
  std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
  float area_m2 = 0;
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const auto corner = [&](int which) { return vertices[indices[first + which]].position; };
    area_m2 += glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y / 2;
    for (const int from : {0, 1, 2})
      edges.emplace(indices[first + from], indices[first + (from + 1) % 3]);
  }
  RC_ASSERT(area_m2 == 8 * 8);
  for (const auto& [from, to] : edges) {
    const glm::vec3 middle = (vertices[from].position + vertices[to].position) / 2.0F;
    const bool on_rim = std::max(std::abs(middle.x - 4), std::abs(middle.z - 4)) == 4;
    RC_ASSERT(on_rim != edges.contains({to, from}));
  }
}

TEST(FarLandSlow, ItLiesUnderTheRoadAndMeetsItOnceOutOfReachWithWoodsThatKeepOffIt) {
  const Stage stage = Library().load_stage("finland-01");
  const auto look = stage.make_look(stage);
  int by_the_road = 0, trees = 0;
  for (const Part& part : look->surroundings().far_land) {
    const bool is_wood = part.material.shading == Shading::foliage;
    for (const Vertex& vertex : part.mesh->vertices) {
      if (vertex.sway < 255) continue;
      const RoutePlace place =
          stage.route.locate(flat(to_fixed(vertex.position)), 0_fx, stage.route.length_m);
      trees += is_wood ? 1 : 0;
      if (abs(place.right_m) > 12_fx) continue;
      ++by_the_road;
      EXPECT_FALSE(is_wood);
      const float road_m = to_float(stage.route.position_at(place.at_m).y);
      const Rising rising = Rising::beyond(300);
      EXPECT_LT(vertex.position.y + rising.of(vertex, 200), road_m - 20);
      EXPECT_NEAR(vertex.position.y + rising.of(vertex, 360), road_m, 4);
    }
  }
  EXPECT_GT(by_the_road, 5);
  EXPECT_GT(trees, 500);
}

/// The part with `shading` that has a vertex nearest to the middle of the road, and that vertex.
std::pair<Part, Vertex> drawn_at(const Stage& stage, const StageLook& look, Fixed at_m,
                                 Shading shading) {
  const glm::vec3 place = to_float(stage.route.sample(at_m).position);
  const auto cells = look.cells();
  const auto nearest = std::ranges::min_element(cells, {}, [&](const CellBounds& bounds) {
    return glm::length((bounds.middle() - place) * glm::vec3(1, 0, 1));
  });
  const CellLook cell = look.build(nearest - cells.begin(), Detail::near);
  std::pair<Part, Vertex> found{{}, {.position = glm::vec3(1e9F)}};
  const auto away_m = [&](const Vertex& at) {
    return glm::distance(at.position + cell.origin, place);
  };
  for (const Part& part : cell.land) {
    const Vertex vertex = std::ranges::min(part.mesh->vertices, {}, away_m);
    if (part.material.shading == shading && away_m(vertex) < away_m(found.second))
      found = {part, vertex};
  }
  return found;
}

TEST(LandLookSlow, TheRoadShowsThroughAFordAndPetersOutAtItsEnds) {
  const Stage stage = Library().load_stage("australia-01");
  const auto look = stage.make_look(stage);
  const auto ford = std::ranges::find(stage.plan->stretches, Stretch::Kind::ford, &Stretch::kind);
  const auto [water, ripple] =
      drawn_at(stage, *look, (ford->from_m + ford->to_m) / 2, Shading::water);
  EXPECT_EQ(water.material.blend, Blend::alpha);
  EXPECT_LT(ripple.colour.a, 200);

  const auto road_cover_at = [&](Fixed at_m) {
    const auto [road, vertex] = drawn_at(stage, *look, at_m, Shading::ground);
    const Image& texture = *road.material.texture;
    return texture.at(static_cast<int>(glm::fract(vertex.uv.x) * texture.width), 0).a;
  };
  for (const Fixed at_m : {-20_fx, stage.route.length_m + 20_fx})
    EXPECT_EQ(road_cover_at(at_m), 255);
  for (const RoutePoint& end : {stage.route.points.front(), stage.route.points.back()})
    EXPECT_EQ(road_cover_at(end.at_m), 0);
}

TEST(LandLookSlow, DeepWaterIsNeverSeenThroughAndAFordHasNoCutEdge) {
  for (const char* id : {"finland-01", "kenya-05"}) {
    const Stage stage = Library().load_stage(id);
    const auto look = stage.make_look(stage);
    int clear = 0;
    for (std::size_t index = 0; index < look->cells().size(); ++index) {
      const Vec2 middle = flat(to_fixed(look->cells()[index].middle()));
      if (abs(stage.route.locate(middle, 0_fx, stage.route.length_m).right_m) > 40_fx) continue;
      const CellLook cell = look->build(index, Detail::middle);
      for (const auto& [mesh, material] : cell.land) {
        if (material.shading != Shading::water || material.blend == Blend::opaque) continue;
        for (const Vertex& vertex : mesh->vertices) {
          const Vec2 point = flat(to_fixed(vertex.position + cell.origin));
          EXPECT_LT(abs(stage.route.locate(point, 0_fx, stage.route.length_m).right_m), 22_fx);
          clear += vertex.colour.a == 0 ? 1 : 0;
        }
      }
    }
    EXPECT_EQ(clear > 0, id == std::string_view("kenya-05"));
  }
}

TEST(LifeLookSlow, AChevronShowsOverTheHoardingBesideIt) {
  const Stage stage = Library().load_stage("greece-11");
  const auto look = stage.make_look(stage);
  int beside_walls = 0;
  for (const auto& [obstacle, prop, placement] : look->surroundings().movables) {
    const Image* picture = prop->levels.front().model.front().material.texture.get();
    if (picture == nullptr || picture->pixels != paint_chevron().pixels) continue;
    const float bottom_m =
        placement.position.y + CellBounds().include(*prop->levels.front().model.front().mesh).low.y;
    for (const Wall& wall : stage.walls) {
      if (distance(wall.a, flat(to_fixed(placement.position))) > 2_fx) continue;
      ++beside_walls;
      const auto ground = stage.ground.at(at_height(wall.a, wall.top_m));
      EXPECT_GT(bottom_m, to_float(ground.value().height_m) + 0.95F);
    }
  }
  EXPECT_GT(beside_walls, 2);
}

TEST(LandLook, ARoadThatEndsOnItselfIsNotOvergrown) {
  Route route;
  for (const int x_m : {0, 100, 200, 300, 210}) route.points.push_back({.position = {Fixed(x_m)}});
  route.measure(0);
  const DeadEnds ends(route);
  EXPECT_EQ(ends.open_share(0_fx), 0);
  EXPECT_EQ(ends.open_share(route.points.back().at_m), 1);
}

}  // namespace
}  // namespace hairpin
