#include "procgen/terrain/visuals/crags.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "procgen/terrain/visuals/ground_textures.h"

namespace hairpin::procgen {
namespace {

glm::vec3 cell_randoms(std::uint64_t seed, glm::ivec3 cell) {
  const std::uint64_t bits =
      mix_seed(seed, (std::int64_t{cell.x} * 0x10001 + cell.y) * 0x10001 + cell.z);
  return glm::vec3(bits & 0xFFFF, bits >> 16 & 0xFFFF, bits >> 32 & 0xFFFF) / 65536.0F;
}

/// Cellular noise. Returns how far the block at `place` stands out, from about 0 to 1. Each block
/// has a flat face with a tilt of its own.
float jointed_block(std::uint64_t seed, glm::vec3 place) {
  const glm::ivec3 first(glm::floor(place - 0.5F));
  float nearest = 9, height = 0;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::ivec3 cell = first + glm::ivec3(corner & 1, corner >> 1 & 1, corner >> 2);
    const glm::vec3 random = cell_randoms(seed, cell);
    const glm::vec3 offset = place - glm::vec3(cell) - 0.15F - 0.7F * random;
    if (glm::dot(offset, offset) >= nearest) continue;
    nearest = glm::dot(offset, offset);
    const glm::vec3 tilt = glm::fract(random * 61.0F) - glm::vec3(0.5F, 0.15F, 0.5F);
    height = glm::fract(random.x * 17 + random.y * 5) + 0.7F * glm::dot(offset, tilt);
  }
  return height;
}

/// A point of the cliff before it is displaced.
struct CragNode {
  gfx::Vertex vertex;
  glm::vec3 world;
  float from_edge_m, above_road_m;
  float steep;       ///< It fades from 1 to 0 at the edge of the cliff.
  float relief = 0;  ///< From about 0 in a cleft to 1 on a buttress.
  float bed_tone = 0;

  /// Returns how far the rock may stand out. Where a car can reach it, that is very little.
  [[nodiscard]] float room_m() const {
    constexpr float most_m = 4.2F, kept_clear_m = 1.2F;
    const float reach = std::max(glm::smoothstep(0.8F, 7.0F, std::abs(above_road_m)),
                                 glm::smoothstep(12.0F, 26.0F, from_edge_m));
    const float overhang_m = 0.5F * std::max(above_road_m - 5, 0.0F);
    return steep * std::min(std::lerp(0.6F, most_m, reach),
                            std::max(from_edge_m - kept_clear_m + overhang_m, 0.0F));
  }
  [[nodiscard]] float from_road_m() const { return std::hypot(from_edge_m, above_road_m); }

  [[nodiscard]] glm::vec3 displaced() const {
    constexpr float sunk_m = 0.12F;
    return vertex.position + vertex.normal * (room_m() * std::max(relief, 0.05F) - sunk_m);
  }
};

/// Splits triangles at their longest edges. Whether an edge is split depends only on its ends, so
/// neighbours agree.
class CragMesher {
 public:
  explicit CragMesher(int spacing_m) : coarseness_(0.5F * spacing_m) {}

  std::uint32_t add(CragNode node) {
    // The beds dip and fold, and every joint is square to them.
    const glm::vec3 world = node.world;
    const glm::vec3 bedded(
        0.8F * world.x + 0.6F * world.z,
        world.y + 0.16F * world.x - 0.1F * world.z + 1.6F * std::sin(0.07F * (world.x + world.z)),
        0.8F * world.z - 0.6F * world.x);
    const float buttress = jointed_block(171, bedded / glm::vec3(6, 10, 6));
    const float bed = (bedded.y + 1.5F * buttress) / 2.6F;
    node.bed_tone = hash_noise(172, static_cast<int>(std::floor(bed)), 0);
    // Each bed leans out towards its top, so that the next one stands back on a ledge.
    node.relief = 0.55F * buttress - 0.16F + 0.3F * glm::fract(bed) * (0.4F + node.bed_tone) +
                  0.36F * jointed_block(173, bedded / glm::vec3(2.8F, 1.9F, 2.8F));
    // Beside the road there is room only for small stones.
    const float by_road = 1 - glm::smoothstep(0.6F, 1.5F, node.room_m());
    if (by_road > 0)
      node.relief = std::lerp(node.relief, 0.1F + jointed_block(174, bedded / 1.1F), by_road);
    nodes_.push_back(node);
    return nodes_.size() - 1;
  }

  void split(TerrainMesh::Triangle corners) {
    const auto excess = [&](int edge) {
      const CragNode &a = nodes_[corners[edge]], &b = nodes_[corners[(edge + 1) % 3]];
      const float wanted_m =
          coarseness_ * std::min(0.7F + 0.028F * (a.from_road_m() + b.from_road_m()), 3.8F);
      return glm::distance(a.world, b.world) / wanted_m;
    };
    const std::array excesses{excess(0), excess(1), excess(2)};
    const auto longest = std::ranges::max_element(excesses);
    if (*longest <= 1) return add_facet(corners);
    std::ranges::rotate(corners, corners.begin() + (longest - excesses.begin()));
    const std::uint32_t middle = between(corners[0], corners[1]);
    split({corners[0], middle, corners[2]});
    split({middle, corners[1], corners[2]});
  }

  gfx::Mesh take() && { return std::move(mesh_); }

 private:
  std::uint32_t between(std::uint32_t first, std::uint32_t second) {
    const auto [known, is_new] = middles_.try_emplace(std::minmax(first, second));
    if (!is_new) return known->second;
    const CragNode &a = nodes_[first], &b = nodes_[second];
    CragNode middle{a.vertex, (a.world + b.world) / 2.0F, (a.from_edge_m + b.from_edge_m) / 2,
                    (a.above_road_m + b.above_road_m) / 2, (a.steep + b.steep) / 2};
    middle.vertex.position = (a.vertex.position + b.vertex.position) / 2.0F;
    middle.vertex.normal = (a.vertex.normal + b.vertex.normal) / 2.0F;
    middle.vertex.colour =
        gfx::to_rgba((gfx::to_rgb(a.vertex.colour) + gfx::to_rgb(b.vertex.colour)) / 2.0F);
    return known->second = add(middle);
  }

  void add_facet(TerrainMesh::Triangle corners) {
    const auto place = [&](int corner) { return nodes_[corners[corner]].displaced(); };
    const glm::vec3 facing = glm::normalize(glm::cross(place(1) - place(0), place(2) - place(0)) +
                                            glm::vec3(0, 1e-6F, 0));
    for (const std::uint32_t corner : corners) {
      const CragNode& node = nodes_[corner];
      mesh_.indices.push_back(mesh_.vertices.size());
      gfx::Vertex& vertex = mesh_.vertices.emplace_back(node.vertex);
      vertex.position = node.displaced();
      vertex.normal = glm::normalize(facing + 0.3F * node.vertex.normal);
      vertex.uv = glm::vec2(node.world.x + node.world.z, -node.world.y) / terrain_texture_m;
      // Exposed faces are bleached, clefts are dark, and some beds are stained with iron.
      const glm::vec3 tone =
          glm::mix(glm::vec3(0.98F, 1, 1.02F), {1.14F, 1.04F, 0.9F}, node.bed_tone * node.bed_tone);
      vertex.colour = gfx::to_rgba(
          gfx::to_rgb(vertex.colour) * tone * (0.86F + 0.4F * node.relief + 0.14F * facing.y),
          0.5F);
      vertex.sky = gfx::to_byte(vertex.sky / 255.0F * (0.55F + 0.9F * node.relief));
      vertex.cover.rock = std::max<std::uint8_t>(vertex.cover.rock, node.room_m() > 1 ? 255 : 130);
    }
  }

  float coarseness_;
  std::vector<CragNode> nodes_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> middles_;
  gfx::Mesh mesh_;
};

CragNode crag_node_at(const TerrainVertex& node, const gfx::Vertex& vertex) {
  const RoadQuery& road = node.sample.road;
  // The face of a bank is too narrow for the grid to find its slope.
  const bool is_bank = road.verge.kind == content::Verge::bank && road.verge.strength > 0.7_fx &&
                       road.from_edge_m < 3_fx;
  const float steep = is_bank ? 1 : 1 - glm::smoothstep(0.55F, 0.8F, vertex.normal.y);
  return {vertex, to_float(node.position), to_float(road.from_edge_m),
          to_float(node.position.y - road.surface_m), road.in_tunnel ? 0 : steep};
}

}  // namespace

gfx::Mesh build_crags(const TerrainMesh& terrain, std::span<const gfx::Vertex> vertices,
                      int spacing_m) {
  constexpr std::uint32_t unused = ~0U;
  CragMesher mesher(spacing_m);
  std::vector<std::uint32_t> added(vertices.size(), unused);
  const auto node_at = [&](std::uint32_t node) {
    return crag_node_at(terrain.vertices[node], vertices[node]);
  };
  for (TerrainMesh::Triangle corners : terrain.off_road) {
    if (std::ranges::none_of(corners, [&](auto node) { return node_at(node).room_m() > 0.3F; }))
      continue;
    for (std::uint32_t& node : corners) {
      if (added[node] == unused) added[node] = mesher.add(node_at(node));
      node = added[node];
    }
    mesher.split(corners);
  }
  return std::move(mesher).take();
}

}  // namespace hairpin::procgen
