#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "content/visuals/assembly.h"
#include "content/visuals/stage_visuals.h"
#include "core/math/floats.h"
#include "gfx/terrain_morph.h"
#include "import/content_registry.h"
#include "import/user_files/stage_file.h"
#include "procgen/roadside/visuals/roadside_textures.h"
#include "procgen/stage_builder.h"
#include "procgen/terrain/visuals/dead_ends.h"
#include "procgen/terrain/visuals/grid_simplifier.h"
#include "support/long_stage.h"
#include "support/testing.h"

namespace hairpin::procgen {
namespace {

constexpr std::uint32_t grid_across = 9;

/// Builds a level grid whose vertices are a metre apart.
std::vector<gfx::Vertex> level_grid() {
  std::vector<gfx::Vertex> vertices;
  for (std::uint32_t z = 0; z < grid_across; ++z) {
    for (std::uint32_t x = 0; x < grid_across; ++x) vertices.push_back({.position = {x, 0, z}});
  }
  return vertices;
}

TEST(FarTerrain, APlainNeedsAQuarterOfItsTrianglesAndAPeakIsKept) {
  const auto a_metre = [](std::size_t) { return 1.0F; };
  std::vector<gfx::Vertex> vertices = level_grid();
  EXPECT_EQ(simplify_grid(vertices, grid_across, a_metre).size() / 3, 2 * 8 * 8 / 4);
  for (const std::uint32_t peak : {grid_across + 1, 2 * grid_across + 3}) {
    vertices[peak].position.y = 2;
    EXPECT_THAT(simplify_grid(vertices, grid_across, a_metre), testing::Contains(peak));
  }
}

RC_GTEST_PROP(FarTerrain, ThinningLeavesNoHoleAndNoCrack, ()) {
  std::vector<gfx::Vertex> vertices = level_grid();
  for (gfx::Vertex& vertex : vertices) vertex.position.y = to_float(any_fixed(0_fx, 2_fx));
  const auto indices = simplify_grid(vertices, grid_across, [](std::size_t) { return 1.0F; });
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

content::RoutePosition place_by_road(const content::Stage& stage, glm::vec3 position) {
  return stage.route.locate(flat(to_fixed(position)), 0_fx, stage.route.length_m);
}

TEST(FarTerrainSlow, ItLiesUnderTheRoadAndMeetsItOnceOutOfReach) {
  const content::Stage stage = importer::ContentRegistry().load_stage("finland-01");
  const auto visuals = stage.make_visuals(stage);
  const gfx::TerrainMorph morph = gfx::TerrainMorph::beyond(300);
  int by_the_road = 0;
  for (const gfx::Part& part : visuals->surroundings().far_terrain) {
    for (const gfx::Vertex& vertex : part.mesh->vertices) {
      if (vertex.weight == 0) continue;
      const content::RoutePosition place = place_by_road(stage, vertex.position);
      if (abs(place.right_m) > 12_fx) continue;
      ++by_the_road;
      const float road_m = to_float(stage.route.position_at(place.at_m).y);
      EXPECT_LT(vertex.position.y + morph.rise_m(vertex, 200), road_m - 20);
      EXPECT_NEAR(vertex.position.y + morph.rise_m(vertex, 360), road_m, 4);
    }
  }
  EXPECT_GT(by_the_road, 5);
}

constexpr const char* sweeping_km = "400, five left, 400, five right";

TEST(FarTerrainSlow, ItNeverBuriesALongMountainRoad) {
  const content::Stage stage = long_stage("france", sweeping_km, 12);
  const auto visuals = stage.make_visuals(stage);
  std::vector<content::GroundVertex> vertices;
  std::vector<content::GroundTriangle> triangles;
  for (const gfx::Part& part : visuals->surroundings().far_terrain) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const gfx::Vertex& vertex : part.mesh->vertices)
      vertices.push_back({to_fixed(gfx::TerrainMorph::morphed(vertex))});
    const std::vector<std::uint32_t>& corners = part.mesh->indices;
    for (std::size_t at = 0; at < corners.size(); at += 3)
      triangles.push_back({{first + corners[at], first + corners[at + 1], first + corners[at + 2]},
                           content::Surface::grass});
  }
  const content::Ground risen(std::move(vertices), std::move(triangles));
  for (const content::RoutePoint& point : stage.route.points)
    ASSERT_LT(risen.at(point.position).value().height_m, point.position.y);
}

TEST(FarTerrainSlow, NoRowOfTreesCrossesEvenALongRoad) {
  const content::Stage stage = long_stage("finland", sweeping_km, 12);
  const auto visuals = stage.make_visuals(stage);
  int near_rows = 0;
  for (const gfx::Part& part : visuals->surroundings().far_forest) {
    const std::vector<gfx::Vertex>& corners = part.mesh->vertices;
    for (std::size_t first = 0; first < corners.size(); first += 4) {
      const glm::vec3 from = corners[first].position, to = corners[first + 1].position;
      if (abs(place_by_road(stage, from).right_m) > 200_fx) continue;
      ++near_rows;
      EXPECT_GT(corners[first].weight, 200) << "it would be seen from close by";
      for (int tenth = 0; tenth <= 10; ++tenth)
        EXPECT_GT(abs(place_by_road(stage, glm::mix(from, to, tenth / 10.0F)).right_m), 25_fx);
    }
  }
  EXPECT_GT(near_rows, 50);
}

/// Finds the vertex drawn with `shading` that is nearest to the road's centre, and its part.
std::pair<gfx::Part, gfx::Vertex> drawn_at(const content::Stage& stage,
                                           const content::StageVisuals& visuals, Fixed at_m,
                                           gfx::Shading shading) {
  const glm::vec3 place = to_float(stage.route.sample(at_m).position);
  const auto cells = visuals.cells();
  const auto nearest = std::ranges::min_element(cells, {}, [&](const content::CellBounds& bounds) {
    return glm::length((bounds.middle() - place) * glm::vec3(1, 0, 1));
  });
  const content::CellVisuals cell = visuals.build(nearest - cells.begin(), content::Detail::near);
  std::pair<gfx::Part, gfx::Vertex> found{{}, {.position = glm::vec3(1e9F)}};
  const auto away_m = [&](const gfx::Vertex& at) {
    return glm::distance(at.position + cell.origin, place);
  };
  for (const gfx::Part& part : cell.land) {
    const gfx::Vertex vertex = std::ranges::min(part.mesh->vertices, {}, away_m);
    if (part.material.shading == shading && away_m(vertex) < away_m(found.second))
      found = {part, vertex};
  }
  return found;
}

TEST(TerrainVisualsSlow, TheRoadShowsThroughAFordAndPetersOutAtItsEnds) {
  const content::Stage stage = importer::ContentRegistry().load_stage("australia-01");
  const auto visuals = stage.make_visuals(stage);
  const auto ford = std::ranges::find(stage.plan->stretches, content::Stretch::Kind::ford,
                                      &content::Stretch::kind);
  const auto [water, ripple] =
      drawn_at(stage, *visuals, (ford->from_m + ford->to_m) / 2, gfx::Shading::water);
  EXPECT_EQ(water.material.blend, gfx::Blend::alpha);
  EXPECT_LT(ripple.colour.a, 200);

  const auto road_cover_at = [&](Fixed at_m) {
    const auto [road, vertex] = drawn_at(stage, *visuals, at_m, gfx::Shading::ground);
    const gfx::Image& texture = *road.material.texture;
    return texture.at(static_cast<int>(glm::fract(vertex.uv.x) * texture.width), 0).a;
  };
  for (const Fixed at_m : {-20_fx, stage.route.length_m + 20_fx})
    EXPECT_EQ(road_cover_at(at_m), 255);
  for (const content::RoutePoint& end : {stage.route.points.front(), stage.route.points.back()})
    EXPECT_EQ(road_cover_at(end.at_m), 0);
}

TEST(TerrainVisualsSlow, RockCrumblesAwayOverTheSlopesBesideIt) {
  const content::Stage stage = importer::ContentRegistry().load_stage("greece-09");
  const auto visuals = stage.make_visuals(stage);
  std::vector<float> whole, gone;  // These hold how level the ground is at each such vertex.
  for (std::size_t index = 0; index < visuals->cells().size(); index += 9) {
    for (const gfx::Part& part : visuals->build(index, content::Detail::near).land) {
      if (!part.material.is_height_blended()) continue;
      for (const gfx::Vertex& vertex : part.mesh->vertices)
        (vertex.weight == 0 ? gone : whole).push_back(vertex.normal.y);
    }
  }
  ASSERT_GT(std::min(whole.size(), gone.size()), 100U);
  std::ranges::sort(whole);
  std::ranges::sort(gone);
  EXPECT_LT(whole[whole.size() / 2], gone[gone.size() / 4]) << "it goes where the slope eases";
}

TEST(TerrainVisualsSlow, AnExportHasSpectatorsButNoRockThatOnlyTheGameCouldCrumble) {
  const gfx::Assembly assembly =
      content::assembly_of(importer::ContentRegistry().load_stage("greece-09"));
  ASSERT_GT(assembly.size(), 100U);
  EXPECT_GT(std::ranges::count(assembly, "spectator", &gfx::PlacedModel::name), 20);
  for (const gfx::PlacedModel& placed : assembly) {
    for (const gfx::Part& part : placed.model)
      ASSERT_FALSE(part.material.is_height_blended()) << placed.name;
  }
}

/// Returns the range of opacity in each roadside water triangle that is drawn with `blend`.
std::vector<std::ranges::minmax_result<int>> water_opacities(const char* id, gfx::Blend blend) {
  const content::Stage stage = importer::ContentRegistry().load_stage(id);
  const auto visuals = stage.make_visuals(stage);
  std::vector<std::ranges::minmax_result<int>> opacities;
  for (std::size_t index = 0; index < visuals->cells().size(); ++index) {
    if (abs(place_by_road(stage, visuals->cells()[index].middle()).right_m) > 40_fx) continue;
    for (const gfx::Part& part : visuals->build(index, content::Detail::middle).land) {
      if (part.material.shading != gfx::Shading::water || part.material.blend != blend) continue;
      const auto alpha = [&](std::size_t at) -> int {
        return part.mesh->vertices[part.mesh->indices[at]].colour.a;
      };
      for (std::size_t at = 0; at < part.mesh->indices.size(); at += 3)
        opacities.push_back(std::ranges::minmax({alpha(at), alpha(at + 1), alpha(at + 2)}));
    }
  }
  return opacities;
}

TEST(TerrainVisualsSlow, OnlyClearWaterShowsWhatIsSunkInItAndAFordThinsToNothing) {
  EXPECT_GT(water_opacities("finland-01", gfx::Blend::opaque).size(), 100);
  for (const auto [least, most] : water_opacities("finland-01", gfx::Blend::alpha))
    EXPECT_LT(least, 255);
  EXPECT_TRUE(
      std::ranges::any_of(water_opacities("kenya-07", gfx::Blend::alpha),
                          [](const auto& range) { return range.min == 0 && range.max > 0; }));
}

TEST(RoadsideVisualsSlow, AChevronShowsOverTheHoardingBesideIt) {
  const content::Stage stage = importer::ContentRegistry().load_stage("greece-11");
  const auto visuals = stage.make_visuals(stage);
  int beside_walls = 0;
  for (const auto& [obstacle, prop, instance] : visuals->surroundings().movables) {
    const gfx::Image* picture = prop->levels.front().model.front().material.texture.get();
    if (picture == nullptr || picture->pixels != paint_chevron(RoadsideProp::Signal::right).pixels)
      continue;
    const float bottom_m =
        instance.position.y +
        content::CellBounds().include(*prop->levels.front().model.front().mesh).low.y;
    for (const content::Wall& wall : stage.walls) {
      if (distance(wall.a, flat(to_fixed(instance.position))) > 2_fx) continue;
      ++beside_walls;
      const auto ground = stage.ground.at(at_height(wall.a, wall.top_m));
      EXPECT_GT(bottom_m, to_float(ground.value().height_m) + 0.95F);
    }
  }
  EXPECT_GT(beside_walls, 2);
}

TEST(TerrainVisuals, ARoadThatEndsOnItselfIsNotOvergrown) {
  content::Route route;
  for (const int x_m : {0, 100, 200, 300, 210}) route.points.push_back({.position = {Fixed(x_m)}});
  route.measure(0);
  const DeadEnds ends(route);
  EXPECT_EQ(ends.open_fraction(0_fx), 0);
  EXPECT_EQ(ends.open_fraction(route.points.back().at_m), 1);
}

}  // namespace
}  // namespace hairpin::procgen
