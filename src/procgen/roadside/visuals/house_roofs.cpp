#include "procgen/roadside/visuals/house_roofs.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "procgen/roadside/visuals/roadside_textures.h"

namespace hairpin::procgen {
namespace {

constexpr float roof_thickness_m = 0.14F;

/// One plane of a roof, whose eaves run along x at -z.
struct RoofSlope {
  glm::vec2 half_m;  ///< The distances to its ends and to its eaves.
  float run_m;       ///< The level distance from its eaves to the ridge.
  const HouseBlock& block;

  /// `up` runs from 0 at the eaves to 1 at the ridge or the hip.
  [[nodiscard]] glm::vec3 at(float x, float up) const {
    const float in_m =
        up * (block.hipped ? std::clamp(half_m.x - std::abs(x), 0.01F, run_m) : run_m);
    return {x, (in_m - HousePlan::eaves_m) * block.pitch + roof_thickness_m, in_m - half_m.y};
  }
};

void lay_tiles(gfx::MeshBuilder& tiles, const RoofSlope& slope, float roll_m, int rows) {
  const int rolls = static_cast<int>(2 * slope.half_m.x / roof_tile_width_m);
  const int columns = (roll_m > 0 ? 3 * rolls : 8) + 1;
  tiles.skin(rows, columns, [&](int row, int column) {
    const float x = slope.half_m.x * (1 - 2 * column / (columns - 1.0F));
    // Old rafters have sagged, each in its own way.
    const float sag_m =
        row + 1 == rows ? 0 : 0.035F * std::sin(1.7F * x + 2.1F * row + slope.block.seed);
    return slope.at(x, row / (rows - 1.0F)) +
           glm::vec3(0, roll_m > 0 ? sag_m + (column % 3 == 0 ? 0 : roll_m) : 0, 0);
  });
  const std::span<gfx::Vertex> laid = tiles.vertices().last(rows * columns);
  for (int index = 0; index < rows * columns; ++index) {
    const float along = laid[index].uv.x;
    const float up_m =
        slope.at(slope.half_m.x * (1 - 2 * along), 1 - laid[index].uv.y).z + slope.half_m.y;
    laid[index].uv = {along * rolls / roof_tiles_across, -up_m / 3.4F};
  }
}

/// Adds the soffit, the fascia and the bargeboards.
void board_eaves(gfx::MeshBuilder& trim, const RoofSlope& slope) {
  const glm::vec3 down(0, -roof_thickness_m - 0.04F, 0);
  const float x = slope.half_m.x, inner = slope.block.hipped ? std::max(x - slope.run_m, 0.0F) : x;
  const glm::vec3 left = slope.at(x, 0), right = slope.at(-x, 0);
  const glm::vec3 top_left = slope.at(inner, 1), top_right = slope.at(-inner, 1);
  trim.quad({left + down, right + down, right, left});
  trim.quad({left + down, left, top_left, top_left + down});
  trim.quad({right, right + down, top_right + down, top_right});
  trim.pen.sky = 110;
  trim.quad({right + down, left + down, top_left + down, top_right + down});
  trim.pen.sky = 255;
}

void add_eaves_relief(gfx::MeshBuilder& trim, const RoofSlope& slope, Rgba ridge) {
  const float x = slope.half_m.x;
  const int rafters = static_cast<int>(x / 0.35F);
  for (int rafter = 0; rafter <= rafters; ++rafter) {
    const glm::vec3 end = slope.at((x - HousePlan::eaves_m) * (2.0F * rafter / rafters - 1), 0) +
                          glm::vec3(0, -roof_thickness_m - 0.07F, 0.06F);
    const glm::vec3 in = glm::vec3(0, slope.block.pitch, 1) * HousePlan::eaves_m;
    trim.tube(end, end + in, 0.055F, 0.055F, 3);
  }
  const glm::vec3 hung(0, -0.13F, -0.06F);
  trim.pen.colour = {104, 106, 108};
  trim.tube(slope.at(x, 0) + hung, slope.at(-x, 0) + hung * 1.3F, 0.07F, 0.07F, 5);
  trim.pen.colour = ridge;
  const float inner = slope.block.hipped ? std::max(x - slope.run_m, 0.01F) : x;
  const auto cap = [&](glm::vec3 from, glm::vec3 to) {
    const int pieces = 1 + static_cast<int>(glm::distance(from, to) / 0.6F);
    const glm::vec3 step = (to - from) / static_cast<float>(pieces);
    for (int piece = 0; piece < pieces; ++piece, from += step)
      trim.tube(from, from + step, 0.14F, 0.11F, 4);
  };
  cap(slope.at(0, 1), slope.at(inner, 1));
  if (slope.block.hipped) cap(slope.at(x, 0), slope.at(inner, 1));
}

}  // namespace

void add_house_roof(gfx::MeshBuilder& tiles, gfx::MeshBuilder& trim, const HousePlan& plan,
                    const HouseBlock& block, bool in_relief) {
  const glm::vec2 half_m =
      block.roof_half_m() + glm::vec2(block.hipped ? HousePlan::eaves_m : 0.3F, HousePlan::eaves_m);
  const float age = hash_noise(90, block.seed, 0);
  const glm::vec3 colour = glm::mix(gfx::to_rgb(plan.roof), glm::vec3(0.46F, 0.42F, 0.37F),
                                    plan.pantiles ? 0.1F + 0.45F * age : 0.08F * age);
  const float roll_m = plan.pantiles ? 0.075F : 0.012F;
  tiles.pen.colour = gfx::to_rgba(colour);
  for (int side = 0; side < 4; side += block.hipped ? 1 : 2) {
    tiles.frame = trim.frame =
        glm::rotate(block.roof_frame(), glm::radians(90.0F * side), {0, 1, 0});
    const RoofSlope slope{side % 2 == 0 ? half_m : glm::vec2(half_m.y, half_m.x),
                          block.hipped ? std::min(half_m.x, half_m.y) : half_m.y, block};
    lay_tiles(tiles, slope, in_relief ? roll_m : 0, in_relief && plan.pantiles ? 3 : 2);
    trim.pen.colour = plan.timber ? block.trim : Rgba{88, 72, 58};
    board_eaves(trim, slope);
    if (in_relief) add_eaves_relief(trim, slope, gfx::to_rgba(colour * 0.8F));
  }
}

}  // namespace hairpin::procgen
