#include "sources/generated/land/look/far_land.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <deque>
#include <iterator>
#include <memory>
#include <utility>

#include "core/background.h"
#include "core/colour.h"
#include "core/floats.h"
#include "core/noise.h"
#include "core/painting.h"
#include "core/rising.h"
#include "core/tiling_noise.h"
#include "sources/generated/land/look/ground_textures.h"
#include "sources/generated/land/look/land_palette.h"
#include "sources/generated/land/look/thinned_grid.h"

namespace hairpin {
namespace {

/// Between these distances from the road the rows of trees dwindle, and the ground's colour serves.
constexpr float woods_dwindle_from_m = 900, woods_end_m = 1300;

/// The grid's lines along one axis: even over the map, then ever wider. Their number is odd.
std::vector<Fixed> far_grid_lines(Fixed low_m, Fixed high_m) {
  constexpr Fixed horizon_m = 8000_fx;
  const Fixed spacing_m = std::max((high_m / 2 - low_m / 2) / 20, 80_fx);
  std::deque<Fixed> lines{low_m};
  while (lines.back() < high_m || lines.size() % 2 == 0) lines.push_back(lines.back() + spacing_m);
  for (Fixed wider_m = spacing_m; lines.back() < high_m + horizon_m;
       wider_m = std::min(wider_m * 1.07_fx, std::max(spacing_m, 360_fx))) {
    lines.push_back(lines.back() + wider_m);
    lines.push_front(lines.front() - wider_m);
  }
  return {lines.begin(), lines.end()};
}

Vertex far_vertex(const Land& land, const LandPalette& palette, Vec2 point,
                  const LandSample& sample) {
  constexpr float snow_line_m = 1050;
  Vertex vertex = palette.vertex({at_height(point, sample.height_m), sample}, {}, 160);
  const float scrub = 0.25F + 0.3F * to_float(noise(land.plan().seed, point, 260_fx));
  const float woods =
      std::max(to_float(sample.woodland), scrub) * glm::smoothstep(0.6F, 0.8F, vertex.normal.y);
  const float snow = glm::smoothstep(snow_line_m, snow_line_m + 150,
                                     vertex.position.y - to_float(land.relief().at(point).base_m));
  const glm::vec3 grown = glm::mix(to_rgb(vertex.colour), palette.canopy(), woods);
  vertex.colour = sample.water_depth_m() > 0_fx ? land.style().colours["water"].colour()
                                                : to_rgba(glm::mix(grown, glm::vec3(0.96F), snow));
  vertex.uv = glm::vec2(vertex.position.x, vertex.position.z) / far_land_texture_m;
  vertex.sun = vertex.sky = 255;
  return vertex;
}

/// Stands as many copies of `row` end to end as fit between two points on the ground.
void plant_row(Mesh& mesh, const TreeRow& row, const Vertex& from, const Vertex& to, float scale,
               Rgba tint) {
  // The coarse ground may be lower than the line between its points.
  constexpr float sunk_m = 3;
  const int copies =
      std::max<int>(std::lround(glm::distance(from.position, to.position) / row.size_m.x), 1);
  for (int copy = 0; copy < copies; ++copy) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 uv : {glm::vec2(0, 1), {1, 1}, {1, 0}, {0, 0}}) {
      const glm::vec3 rise(0, (1 - uv.y) * row.size_m.y * scale - sunk_m, 0);
      const float along = (copy + uv.x) / copies;
      mesh.vertices.push_back({.position = glm::mix(from.position, to.position, along) + rise,
                               .uv = uv,
                               .colour = tint,
                               .sway = glm::mix(from.sway, to.sway, along)});
    }
    mesh.indices.insert(mesh.indices.end(),
                        {first, first + 1, first + 2, first, first + 2, first + 3});
  }
}

}  // namespace

FarLand::FarLand(const Land& land, Fixed cells_reach_m) {
  constexpr std::size_t piece_squares = 14;
  static_assert(piece_squares % 2 == 0, "thinned_grid works in twos");
  const Rect map = land.relief().map();
  const std::vector<Fixed> xs = far_grid_lines(map.low.x, map.high.x);
  const std::vector<Fixed> zs = far_grid_lines(map.low.z, map.high.z);
  const std::vector<Node> nodes = survey(land, xs, zs, cells_reach_m);
  for (std::size_t top = 0; top + 1 < zs.size(); top += piece_squares) {
    for (std::size_t left = 0; left + 1 < xs.size(); left += piece_squares) {
      Piece& piece = pieces_.emplace_back();
      piece.across = std::min(piece_squares + 1, xs.size() - left);
      for (std::size_t row = top; row <= top + piece_squares && row < zs.size(); ++row)
        std::copy_n(&nodes[row * xs.size() + left], piece.across, std::back_inserter(piece.nodes));
    }
  }
}

std::vector<FarLand::Node> FarLand::survey(const Land& land, const std::vector<Fixed>& xs,
                                           const std::vector<Fixed>& zs, Fixed cells_reach_m) {
  constexpr Fixed nearest_wood_m = 70_fx;
  constexpr float steepest_wood_cosine = 0.8F;
  const LandPalette palette(land);
  std::vector<Node> nodes(xs.size() * zs.size());
  share_out(static_cast<int>(zs.size()), 16, [&](int row) {
    auto node = nodes.begin() + row * std::ssize(xs);
    for (const Fixed x : xs) {
      const Vec2 point{x, zs[row]};
      const Fixed from_road_m = land.relief().at(point).from_road_m;
      const LandSample sample = land.at(point);
      Vertex vertex = far_vertex(land, palette, point, sample);
      const float sunk =
          1 - to_float(ramp(cells_reach_m - 110_fx, cells_reach_m + 30_fx, from_road_m));
      vertex.position.y -= sunk * Rising::most_m;
      vertex.sway = to_byte(sunk);
      *node++ = {vertex, to_float(from_road_m),
                 from_road_m > nearest_wood_m && sample.woodland > 0.5_fx &&
                     sample.water_depth_m() <= 0_fx && vertex.normal.y > steepest_wood_cosine};
    }
  });
  return nodes;
}

Model FarLand::ground() const {
  constexpr float unseen_rad = 0.003F;  // Two pixels of 720.
  const Material material{.texture = as_texture(paint_far_land()),
                          .shading = Shading::ground,
                          .repeats = true,
                          .rises = true};
  Model model;
  for (const Piece& piece : pieces_) {
    Mesh mesh;
    std::ranges::transform(piece.nodes, std::back_inserter(mesh.vertices), &Node::vertex);
    mesh.indices = thinned_grid(mesh.vertices, piece.across, [](std::size_t) { return -1.0F; });
    mesh.coarse_indices = thinned_grid(mesh.vertices, piece.across, [&](std::size_t node) {
      return unseen_rad * piece.nodes[node].from_road_m;
    });
    model.push_back({std::make_shared<const Mesh>(std::move(mesh)), material});
  }
  return model;
}

Model FarLand::woods(const TreeRow& row) const {
  Material material = row.material;
  material.rises = true;
  Model model;
  for (const auto& [nodes, across] : pieces_) {
    Mesh mesh;
    const auto join = [&](const Node& from, const Node& to) {
      const float from_road_m = std::max(from.from_road_m, to.from_road_m);
      if (!from.wooded || !to.wooded || from_road_m > woods_end_m) return;
      const glm::ivec3 middle = from.vertex.position + to.vertex.position;
      const auto luck = [&](int seed) { return speckle(seed, middle.x, middle.z); };
      const float scale =
          (0.85F + 0.35F * luck(1)) *
          (1 - glm::smoothstep(woods_dwindle_from_m, woods_end_m + 200, from_road_m));
      const bool mirrored = luck(2) < 0.5F;
      plant_row(mesh, row, (mirrored ? to : from).vertex, (mirrored ? from : to).vertex, scale,
                to_rgba(glm::vec3(0.75F + 0.2F * luck(3))));
    };
    // Both diagonals of a square: from any side, one is seen nearly face on.
    for (std::size_t first = 0; first + across + 1 < nodes.size(); ++first) {
      if (first % across == across - 1) continue;
      join(nodes[first], nodes[first + across + 1]);
      join(nodes[first + 1], nodes[first + across]);
    }
    if (!mesh.indices.empty())
      model.push_back({std::make_shared<const Mesh>(std::move(mesh)), material});
  }
  return model;
}

}  // namespace hairpin
