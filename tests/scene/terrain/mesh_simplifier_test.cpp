#include "scene/terrain/mesh_simplifier.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "core/math/tiling_noise.h"
#include "import/content_registry.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

constexpr float tolerance_m = 0.025F, tyre_marks_proud_m = 0.03F;

/// Builds a square of terrain 16 m across, with a vertex every 2 m.
gfx::Model patch_of(const auto& vertex_at) {
  constexpr std::uint32_t across = 9;
  gfx::Mesh mesh{.is_solid_ground = true};
  for (std::uint32_t node = 0; node < across * across; ++node) {
    mesh.vertices.push_back(
        vertex_at(2.0F * (node % across), 2 * std::floor(node / float{across})));
    if (node % across == 0 || node < across) continue;
    const std::uint32_t first = node - across - 1;
    mesh.indices.insert(mesh.indices.end(),
                        {first, first + across, first + 1, first + 1, first + across, node});
  }
  return {{std::make_shared<const gfx::Mesh>(std::move(mesh)), {}}};
}

std::size_t triangles_in(const gfx::Model& land) {
  std::size_t count = 0;
  for (const gfx::Part& part : land) count += part.mesh->indices.size() / 3;
  return count;
}

/// Returns the distance from `place` to the terrain above or below it, along the surface normal.
std::optional<float> gap_m(const gfx::Model& land, glm::vec3 place) {
  std::optional<float> min_m;
  for (const gfx::Part& part : land) {
    const gfx::Mesh& mesh = *part.mesh;
    for (std::size_t first = 0; mesh.is_solid_ground && first < mesh.indices.size(); first += 3) {
      const auto to = [&](int corner) {
        return mesh.vertices[mesh.indices[first + corner]].position - place;
      };
      const glm::vec3 normal = glm::cross(to(1) - to(0), to(2) - to(0));
      const float min_side = std::min(
          {glm::cross(to(0), to(1)).y, glm::cross(to(1), to(2)).y, glm::cross(to(2), to(0)).y});
      if (normal.y < 1e-3F || min_side < -1e-3F) continue;
      min_m = std::min(min_m.value_or(1e9F), std::abs(glm::dot(to(0), glm::normalize(normal))));
    }
  }
  return min_m;
}

TEST(SimplifyMesh, AnEvenSlopeLosesFourFifthsOfItsTriangles) {
  const gfx::Model slope = patch_of([](float x, float z) { return gfx::Vertex{{x, x / 4, z}}; });
  EXPECT_LE(triangles_in(simplify_mesh(slope, tolerance_m)), triangles_in(slope) / 5);
}

TEST(SimplifyMesh, AStainOnLevelGroundStays) {
  const auto vertex_at = [](float x, float z) {
    return gfx::Vertex{.position = {x, 0, z},
                       .colour = x == 8 && z == 6 ? Rgba{90, 60, 30} : Rgba{}};
  };
  const gfx::Model simplify = simplify_mesh(patch_of(vertex_at), tolerance_m);
  std::set<std::tuple<float, float>> kept;
  for (const gfx::Vertex& vertex : simplify[0].mesh->vertices)
    kept.emplace(vertex.position.x, vertex.position.z);
  EXPECT_TRUE(kept.contains({8, 6}));
  EXPECT_LT(kept.size(), 30U);
}

TEST(SimplifyMesh, PartsThatMetStillMeet) {
  // One patch is level and plain. The other is striped along the shared edge, so it must keep its
  // vertices there.
  const gfx::Model plain = patch_of([](float x, float z) { return gfx::Vertex{{x, 0, z}}; });
  const gfx::Model striped = patch_of([](float x, float z) {
    return gfx::Vertex{.position = {x + 16, 0, z},
                       .colour = x == 0 && z == 6 ? Rgba{0, 0, 0} : Rgba{}};
  });
  const auto seam_of = [](const gfx::Part& part) {
    std::set<float> places;
    for (const gfx::Vertex& vertex : part.mesh->vertices) {
      if (vertex.position.x == 16) places.insert(vertex.position.z);
    }
    return places;
  };
  const gfx::Model simplify = simplify_mesh({plain[0], striped[0]}, tolerance_m);
  EXPECT_THAT(seam_of(simplify[0]),
              testing::AllOf(testing::Contains(6), testing::SizeIs(testing::Lt(9))));
  EXPECT_EQ(seam_of(simplify[0]), seam_of(simplify[1]));
}

RC_GTEST_PROP(SimplifyMesh, BumpyGroundHasNoHoleAndMovesLittle,
              (std::uint8_t seed, std::uint8_t bump_mm)) {
  const auto vertex_at = [&](float x, float z) {
    const float random_value = hash_noise(seed, static_cast<int>(x), static_cast<int>(z));
    return gfx::Vertex{{x, random_value * bump_mm / 1000, z}};
  };
  const gfx::Model whole = patch_of(vertex_at);
  const gfx::Model simplify = simplify_mesh(whole, tolerance_m);
  for (const gfx::Vertex& vertex : whole[0].mesh->vertices)
    RC_ASSERT(gap_m(simplify, vertex.position).value_or(1) < 1.1F * tolerance_m);
}

float area_m2(const gfx::Mesh& mesh) {
  float sum = 0;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto at = [&](int corner) {
      return mesh.vertices[mesh.indices[first + corner]].position;
    };
    sum += glm::cross(at(1) - at(0), at(2) - at(0)).y / 2;
  }
  return sum;
}

TEST(SimplifyMeshSlow, ARiverLosesNoWater) {
  const content::Stage stage = importer::ContentRegistry().load_stage("uk-06");
  const auto visuals = stage.make_visuals(stage);
  int waters = 0;
  for (std::size_t index = 0; index < visuals->cells().size(); ++index) {
    for (const gfx::Part& part : visuals->build(index, content::Detail::near).land) {
      if (part.material.shading != gfx::Shading::water) continue;
      ++waters;
      EXPECT_NEAR(area_m2(*simplify_mesh({part}, tolerance_m)[0].mesh), area_m2(*part.mesh), 0.5F)
          << index;
    }
  }
  EXPECT_GT(waters, 5);
}

TEST(SimplifyMeshSlow, TheRoadStaysUnderTheTyresInFewerTriangles) {
  for (const char* id : {"finland-01", "greece-09", "sweden-01"}) {
    const content::Stage stage = importer::ContentRegistry().load_stage(id);
    const auto visuals = stage.make_visuals(stage);
    std::size_t before = 0, after = 0;
    std::vector<float> gaps_m;
    for (std::size_t index = 0; index < visuals->cells().size(); index += 13) {
      const gfx::Model whole = visuals->build(index, content::Detail::near).land;
      const gfx::Model simplify = simplify_mesh(whole, tolerance_m);
      before += triangles_in(whole);
      after += triangles_in(simplify);
      for (const gfx::Part& part : whole) {
        for (const gfx::Vertex& vertex : part.mesh->vertices) {
          const bool is_road = part.mesh->is_solid_ground && vertex.gloss == 255;
          if (is_road) gaps_m.push_back(gap_m(simplify, vertex.position).value_or(1));
        }
      }
    }
    ASSERT_GT(gaps_m.size(), 500U) << id;
    EXPECT_LT(std::ranges::max(gaps_m), tyre_marks_proud_m) << id;
    EXPECT_LT(after, before / 2) << id;
  }
}

}  // namespace
}  // namespace hairpin::scene
