#include "procgen/terrain/visuals/far_terrain.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <deque>
#include <iterator>
#include <map>
#include <memory>
#include <utility>

#include "core/jobs.h"
#include "core/math/floats.h"
#include "core/math/noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "gfx/terrain_morph.h"
#include "procgen/terrain/visuals/grid_simplifier.h"
#include "procgen/terrain/visuals/ground_textures.h"
#include "procgen/terrain/visuals/terrain_palette.h"

namespace hairpin::procgen {
namespace {

struct FarGrid {
  int lines_over_map;
  Fixed min_spacing_m, max_spacing_m, horizon_m;
};
constexpr FarGrid generated_grid{40, 80_fx, 360_fx, 8000_fx};
/// Real valleys and skylines need a finer grid to be recognised.
constexpr FarGrid real_grid{130, 60_fx, 300_fx, Fixed(content::Geography::horizon_m - 1000)};

/// Returns an odd number of grid lines along one axis. They are evenly spaced over the map, and
/// ever wider beyond it.
std::vector<Fixed> far_grid_lines(const FarGrid& grid, Fixed low_m, Fixed high_m) {
  const Fixed spacing_m =
      std::max((high_m / 2 - low_m / 2) / (grid.lines_over_map / 2), grid.min_spacing_m);
  std::deque<Fixed> lines{low_m};
  while (lines.back() < high_m || lines.size() % 2 == 0) lines.push_back(lines.back() + spacing_m);
  for (Fixed wider_m = spacing_m; lines.back() < high_m + grid.horizon_m;
       wider_m = std::min(wider_m * 1.07_fx, std::max(spacing_m, grid.max_spacing_m))) {
    lines.push_back(lines.back() + wider_m);
    lines.push_front(lines.front() - wider_m);
  }
  return {lines.begin(), lines.end()};
}

gfx::Vertex far_vertex(const Terrain& terrain, const TerrainPalette& palette, Vec2 point,
                       const BaseHeightfield::Sample& heightfield, float sunk) {
  constexpr float snow_line_m = 1050;
  const TerrainSample sample = terrain.at(point);
  gfx::Vertex vertex = palette.vertex({at_height(point, sample.height_m), sample}, {}, 160);
  const float scrub = (0.25F + 0.3F * to_float(noise(terrain.plan().seed, point, 260_fx))) *
                      to_float(1_fx - sample.habitat.alpine);
  // Where trees are drawn, the floor of a snowy forest stays white.
  const float shown =
      terrain.style().frozen
          ? to_float(ramp(-100_fx, FarTerrain::trees_end_m, heightfield.from_road_m))
          : 1;
  const float woods = shown * std::max(to_float(sample.woodland), scrub) *
                      glm::smoothstep(0.6F, 0.8F, vertex.normal.y);
  const float snow = glm::smoothstep(snow_line_m, snow_line_m + 150,
                                     vertex.position.y - to_float(heightfield.base_m));
  const glm::vec3 grown = glm::mix(gfx::to_rgb(vertex.colour), palette.canopy(), woods);
  vertex.colour = sample.water_depth_m() > 0_fx
                      ? terrain.style().colours["water"].colour()
                      : gfx::to_rgba(glm::mix(grown, glm::vec3(0.96F), snow));
  vertex.uv = glm::vec2(vertex.position.x, vertex.position.z) / far_terrain_texture_m;
  vertex.sun = vertex.sky = 255;
  vertex.cover.woods = gfx::to_byte(woods * (1 - snow));
  if (sample.water_depth_m() > 0_fx) vertex.cover = {.water = 255};
  vertex.position.y -= sunk * gfx::TerrainMorph::max_m;
  vertex.weight = gfx::to_byte(sunk);
  return vertex;
}

/// Lowers the grid under the road. A long stage's quads are wide enough to bridge the road's
/// valley.
void lower_under_road(std::vector<gfx::Vertex>& vertices, const std::vector<Fixed>& xs,
                      const std::vector<Fixed>& zs, const content::Route& route) {
  // A narrow quad sinks as a whole when the camera comes near, but a wide one's corners stay up. So
  // a wide one needs more clearance.
  constexpr float clearance_per_m = 0.025F, allowance_m = 6;
  const auto place_among = [](const std::vector<Fixed>& lines, Fixed at_m) {
    const auto after = std::ranges::upper_bound(lines, at_m);
    return std::pair<std::size_t, float>(after - lines.begin() - 1,
                                         to_float(ramp(after[-1], *after, at_m)));
  };
  std::map<std::size_t, float> drops_m;
  for (const content::RoutePoint& point : route.points) {
    const auto [column, along_x] = place_among(xs, point.position.x);
    const auto [row, along_z] = place_among(zs, point.position.z);
    const std::size_t first = row * xs.size() + column;
    const FarTerrainQuad square(vertices, first, xs.size());
    const float clearance_m =
        clearance_per_m * std::max(square.size_m().x, square.size_m().z) - allowance_m;
    const float excess_m =
        square.highest_at({along_x, along_z}).y + clearance_m - to_float(point.position.y);
    for (const std::size_t corner : FarTerrainQuad::corners_of(first, xs.size()))
      drops_m[corner] = std::max(drops_m[corner], excess_m);
  }
  for (const auto& [corner, drop_m] : drops_m) {
    gfx::Vertex& vertex = vertices[corner];
    vertex.position.y -= drop_m + gfx::TerrainMorph::max_m - gfx::TerrainMorph::full_rise_m(vertex);
    vertex.weight = 255;
  }
}

}  // namespace

FarTerrain::FarTerrain(const Terrain& terrain, Fixed cells_from_road_m)
    : cells_range_m(cells_from_road_m),
      grain(terrain.style().frozen ? gfx::Grain::snow : gfx::Grain::gravel) {
  constexpr std::size_t piece_squares = 14;
  static_assert(piece_squares % 2 == 0, "simplify_grid works in twos");
  const TerrainPalette palette(terrain);
  const Rect map = terrain.heightfield().bounds();
  const FarGrid& grid = terrain.plan().geography ? real_grid : generated_grid;
  const std::vector<Fixed> xs = far_grid_lines(grid, map.low.x, map.high.x);
  const std::vector<Fixed> zs = far_grid_lines(grid, map.low.z, map.high.z);
  std::vector<gfx::Vertex> vertices(xs.size() * zs.size());
  std::vector<float> from_road_m(vertices.size());
  parallel_for(static_cast<int>(zs.size()), 16, [&](int row) {
    for (std::size_t column = 0; column < xs.size(); ++column) {
      const std::size_t node = row * xs.size() + column;
      const Vec2 point{xs[column], zs[row]};
      const BaseHeightfield::Sample heightfield = terrain.heightfield().at(point);
      from_road_m[node] = to_float(heightfield.from_road_m);
      vertices[node] =
          far_vertex(terrain, palette, point, heightfield, sunk_fraction(heightfield.from_road_m));
    }
  });
  lower_under_road(vertices, xs, zs, terrain.plan().route);

  for (std::size_t top = 0; top + 1 < zs.size(); top += piece_squares) {
    for (std::size_t left = 0; left + 1 < xs.size(); left += piece_squares) {
      Piece& piece = pieces.emplace_back();
      piece.across = std::min(piece_squares + 1, xs.size() - left);
      for (std::size_t row = top; row <= top + piece_squares && row < zs.size(); ++row) {
        const std::size_t first = row * xs.size() + left;
        std::copy_n(&vertices[first], piece.across, std::back_inserter(piece.vertices));
        std::copy_n(&from_road_m[first], piece.across, std::back_inserter(piece.from_road_m));
      }
    }
  }
}

float FarTerrain::sunk_fraction(Fixed from_road_m) const {
  return 1 - to_float(ramp(cells_range_m - 110_fx, cells_range_m + 30_fx, from_road_m));
}

gfx::Model FarTerrain::model() const {
  constexpr float max_error_rad = 0.003F;  // This is two pixels of 720.
  const gfx::Material material{.texture = gfx::as_texture(paint_far_terrain()),
                               .shading = gfx::Shading::ground,
                               .repeats = true,
                               .animation = gfx::VertexAnimation::terrain_morph,
                               .grain = grain};
  gfx::Model model;
  for (const Piece& piece : pieces) {
    gfx::Mesh mesh{.vertices = piece.vertices};
    mesh.indices = simplify_grid(mesh.vertices, piece.across, [](std::size_t) { return -1.0F; });
    mesh.coarse_indices = simplify_grid(mesh.vertices, piece.across, [&](std::size_t node) {
      return max_error_rad * piece.from_road_m[node];
    });
    model.push_back({std::make_shared<const gfx::Mesh>(std::move(mesh)), material});
  }
  return model;
}

}  // namespace hairpin::procgen
