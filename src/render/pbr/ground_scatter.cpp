#include "render/pbr/ground_scatter.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"

namespace hairpin::render {
namespace {

constexpr float scatter_tile_m = 4;

/// Returns a tile of `count` copies of a shape. A vertex has its copy's place in the tile as its
/// position, its corner as its normal, its rank as u, and random numbers as its colour. The places
/// follow a low-discrepancy sequence, so that any number of the first copies is evenly spread.
std::shared_ptr<const gfx::Mesh> scatter_tile(int count, std::span<const glm::vec3> corners,
                                              std::span<const std::uint32_t> triangles) {
  constexpr glm::dvec2 r2_step{0.7548776662466927, 0.5698402909980532};
  gfx::Mesh mesh;
  for (int copy = 0; copy < count; ++copy) {
    const auto random = [&](int which) { return hash_noise(count, copy, which); };
    const glm::vec2 jitter = glm::vec2(random(4), random(5)) * (2 / std::sqrt(copy + 4.0F));
    const glm::vec2 place =
        glm::fract(glm::vec2(glm::fract(r2_step * (copy + 1.0))) + jitter) - 0.5F;
    for (const std::uint32_t corner : triangles)
      mesh.indices.push_back(mesh.vertices.size() + corner);
    for (const glm::vec3 corner : corners) {
      mesh.vertices.push_back(
          {.position = glm::vec3(place.x, 0, place.y) * scatter_tile_m,
           .normal = corner,
           .uv = {static_cast<float>(copy) / count, 0},
           .colour = gfx::to_rgba({random(0), random(1), random(2)}, random(3))});
    }
  }
  return std::make_shared<const gfx::Mesh>(std::move(mesh));
}

/// The ground's height is not known here, so the box is as tall as a steep slope needs.
bool is_tile_in_view(const glm::mat4& view_projection, glm::vec3 middle, float distance_m) {
  const glm::vec3 half(0.5F * scatter_tile_m + 0.7F, 8 + distance_m, 0.5F * scatter_tile_m + 0.7F);
  const glm::mat4 rows = glm::transpose(view_projection);
  return std::ranges::all_of(
      std::array{rows[3] + rows[0], rows[3] - rows[0], rows[3]}, [&](glm::vec4 plane) {
        return glm::dot(plane, glm::vec4(middle, 1)) + glm::dot(glm::abs(glm::vec3(plane)), half) >
               0;
      });
}

}  // namespace

GroundScatter::GroundScatter()
    : grass_(
          scatter_tile(4096,
                       std::to_array<glm::vec3>(
                           {{-1, 0, 0}, {1, 0, 0}, {-0.8F, 0.55F, 0}, {0.8F, 0.55F, 0}, {0, 1, 0}}),
                       std::to_array<std::uint32_t>({0, 1, 2, 2, 1, 3, 2, 3, 4}))),
      stones_(scatter_tile(1024,
                           std::to_array<glm::vec3>({{0.35F, 0.75F, 0.1F},
                                                     {-0.4F, 0.6F, -0.1F},
                                                     {1, 0, 0.2F},
                                                     {0.5F, 0, -0.8F},
                                                     {-0.7F, 0, -0.7F},
                                                     {-1, 0, 0.4F},
                                                     {0.1F, 0, 0.9F}}),
                           std::to_array<std::uint32_t>(
                               {0, 2, 3, 0, 3, 1, 1, 3, 4, 1, 4, 5, 1, 5, 6, 0, 1, 6, 0, 6, 2}))) {}

void GroundScatter::find_tiles(const PbrUniforms& frame, float dense_m, float range_m) {
  for (std::vector<gfx::Instance>& level : levels_) level.clear();
  const int range = static_cast<int>(range_m / scatter_tile_m) + 1;
  const glm::ivec3 own = glm::round(frame.camera / scatter_tile_m);
  for (int z = own.z - range; z <= own.z + range; ++z) {
    for (int x = own.x - range; x <= own.x + range; ++x) {
      const glm::vec3 middle =
          (glm::vec3(x, 0, z) * scatter_tile_m - frame.camera) * glm::vec3(1, 0, 1);
      const float distance_m = glm::length(glm::max(glm::abs(middle) - scatter_tile_m / 2, 0.0F));
      if (distance_m > range_m || !is_tile_in_view(frame.view_projection, middle, distance_m))
        continue;
      const float halvings =
          scatter_thinning_power * std::log2(std::max(distance_m / dense_m, 1.0F));
      // Quarter turns hide the tile's repetition.
      levels_[std::min(static_cast<std::size_t>(halvings), levels_.size() - 1)].push_back(
          {.position = middle,
           .heading_rad = std::floor(4 * hash_noise(1, x, z)) * glm::half_pi<float>()});
    }
  }
}

void GroundScatter::draw(const PbrSettings& settings, const PbrUniforms& frame,
                         const GroundMapTarget& map, const PbrShaders& shaders,
                         GpuResourceCache& resources, FrameStats& stats) {
  constexpr float stone_range_fraction = 0.8F;
  map.bind();
  glDisable(GL_CULL_FACE);
  for (const auto& [program, mesh, range_m] :
       {std::tuple{PbrProgram::grass, &grass_, settings.grass_range_m},
        {PbrProgram::stones, &stones_, settings.grass_range_m * stone_range_fraction}}) {
    const PbrShader& shader = shaders.use(program);
    const glm::mat4 to_map = glm::translate(glm::mat4(1), frame.camera - map.centre());
    const glm::vec4 ranges_m(settings.dense_grass_m, range_m, 0, 0);
    glUniformMatrix4fv(shader.transform, 1, GL_FALSE, glm::value_ptr(to_map));
    glUniform4fv(shader.parameters, 1, glm::value_ptr(ranges_m));
    find_tiles(frame, settings.dense_grass_m, range_m);
    const std::size_t indices = resources.bind_mesh(*mesh);
    for (std::size_t level = 0; level < levels_.size(); ++level) {
      if (levels_[level].empty()) continue;
      resources.set_instances(levels_[level]);
      glDrawElementsInstanced(GL_TRIANGLES, indices >> level, GL_UNSIGNED_INT, nullptr,
                              levels_[level].size());
      stats.count_draw(indices >> level, levels_[level].size());
    }
  }
  resources.set_identity_instance();
}

}  // namespace hairpin::render
