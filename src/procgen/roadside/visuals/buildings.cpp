#include "procgen/roadside/visuals/buildings.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "procgen/roadside/visuals/house_fittings.h"
#include "procgen/roadside/visuals/house_roofs.h"
#include "procgen/roadside/visuals/roadside_textures.h"

namespace hairpin::procgen {
namespace {

constexpr float foundation_m = 3;
constexpr float eaves_m = HousePlan::eaves_m;

/// Builds two round, thatched huts. A fence of stakes marks the rectangle that stops a car.
gfx::Model build_homestead(const TomlValue& style, glm::vec2 half_m, Rgba daub) {
  constexpr int sides = 14;
  constexpr float wall_m = 2.3F, fence_m = 0.9F;
  gfx::MeshBuilder walls{};
  gfx::MeshBuilder roofs{};
  gfx::MeshBuilder wood{};
  walls.pen.colour = daub;
  roofs.pen.colour = style["roof"].colour();
  for (const glm::vec2 hut : {glm::vec2(-0.42F, 0.68F), {0.56F, 0.48F}}) {
    const float x = hut.x * half_m.x, radius_m = hut.y * half_m.y;
    walls.tube({x, -foundation_m, 0}, {x, wall_m, 0}, radius_m, radius_m, sides);
    roofs.skin(2, sides + 1, [&](int row, int column) {
      const float round_rad = glm::radians(360.0F * column / sides);
      const float out_m = row == 0 ? radius_m + eaves_m : 0.01F;
      return glm::vec3(x + out_m * std::sin(round_rad), wall_m + radius_m + 0.25F - out_m,
                       out_m * std::cos(round_rad));
    });
    wood.pen.colour = {44, 34, 28};
    wood.box({x - 0.4F, 0, -radius_m - 0.02F}, {x + 0.4F, 1.9F, 0});
  }
  for (const glm::vec2 way : {glm::vec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
    const glm::vec2 along = glm::vec2(-way.y, way.x) * half_m;
    const int stakes = static_cast<int>(5 * glm::length(along));
    for (int stake = 0; stake < stakes; ++stake) {
      const glm::vec2 foot = way * half_m + along * (2.0F * stake / stakes - 1);
      const float random_value = hash_noise(75, stake, stakes);
      wood.pen.colour =
          gfx::to_rgba(glm::vec3(0.62F, 0.52F, 0.38F) * (0.75F + 0.5F * random_value));
      wood.tube({foot.x, -foundation_m, foot.y}, {foot.x, fence_m + 0.4F * random_value, foot.y},
                0.16F, 0.08F, 3);
    }
  }
  return {
      walls.take({.texture = gfx::as_texture(paint_plaster()), .repeats = true}),
      roofs.take({.texture = gfx::as_texture(paint_thatch()), .repeats = true, .two_sided = true}),
      wood.take({})};
}

/// Builds one wall with its holes. Its vertices carry the damp at its foot, the shade under its
/// eaves, and the stains below its sills.
class WallMesher {
 public:
  WallMesher(gfx::MeshBuilder& mesh, const HousePlan& plan, const HouseBlock& block,
             const HouseWall& wall)
      : mesh_(mesh),
        block_(block),
        wall_(wall),
        reveal_m_(plan.reveal_m()),
        texture_m_(block.bare_stone || plan.timber ? glm::vec2(2.4F) : old_render_m) {}

  void build() {
    const float top_m = block_.half.y;
    mesh_.frame = wall_.frame;
    std::set<float> edges{-wall_.half_m, wall_.half_m};
    for (const HouseOpening& opening : wall_.openings) {
      edges.insert({opening.low.x, opening.high.x});
      add_reveals(opening);
    }
    for (auto right = std::next(edges.begin()); right != edges.end(); ++right)
      add_strip(*std::prev(right), *right);
    if (wall_.gable_m == 0) return;
    const glm::vec3 apex(0, top_m + wall_.gable_m, 0);
    add_face({{{wall_.half_m, top_m, 0}, {-wall_.half_m, top_m, 0}, apex, apex}});
  }

 private:
  void add_face(const std::array<glm::vec3, 4>& corners) {
    mesh_.quad(corners);
    const std::span<gfx::Vertex> added = mesh_.vertices().last(4);
    for (int corner = 0; corner < 4; ++corner) {
      const glm::vec3 place = corners[corner];
      const bool is_at_sill = std::ranges::any_of(wall_.openings, [&](const HouseOpening& opening) {
        return place.y == opening.low.y && place.x >= opening.low.x && place.x <= opening.high.x;
      });
      const float damp = 1 - glm::smoothstep(0.0F, damp_m, place.y);
      const glm::vec3 stain = glm::mix(glm::vec3(is_at_sill ? 0.8F : 1), {0.6F, 0.6F, 0.54F}, damp);
      added[corner].colour = gfx::to_rgba(gfx::to_rgb(block_.paint) * stain);
      added[corner].sky =
          gfx::to_byte(place.z > 0 || place.y >= block_.half.y ? 0.6F : 1 - 0.3F * damp);
      // Each wall starts at its own place in the texture.
      added[corner].uv =
          glm::vec2(place.x + place.z + 2.7F * block_.seed + wall_.frame[3].z, -1 - place.y) /
          texture_m_;
    }
  }

  /// Adds the wall between two upright lines, above and below the openings that they cross.
  void add_strip(float left, float right) {
    float y = -foundation_m;
    const auto build_up_to = [&](float top_m) {
      for (const float step_m : {0.0F, damp_m, top_m}) {
        if (step_m <= y || step_m > top_m) continue;
        add_face(wall_rectangle({left, y}, {right, step_m}, 0));
        y = step_m;
      }
    };
    for (const HouseOpening& opening : wall_.openings) {
      if (opening.low.x > left || opening.high.x < right) continue;
      build_up_to(opening.low.y);
      y = opening.high.y;
    }
    build_up_to(block_.half.y);
  }

  void add_reveals(const HouseOpening& opening) {
    const std::array corners = wall_rectangle(opening.low, opening.high, 0);
    const glm::vec3 in(0, 0, reveal_m_);
    for (int corner = 0; corner < 4; ++corner) {
      const glm::vec3 from = corners[corner], to = corners[(corner + 1) % 4];
      add_face({from, to, to + in, from + in});
    }
  }

  static constexpr float damp_m = 1.1F;
  gfx::MeshBuilder& mesh_;
  const HouseBlock& block_;
  const HouseWall& wall_;
  float reveal_m_;
  glm::vec2 texture_m_;
};

/// Fills a wall's openings with what they look like from a distance.
void add_plain_joinery(gfx::MeshBuilder& trim, const HousePlan& plan, const HouseBlock& block,
                       const HouseWall& wall) {
  trim.frame = wall.frame;
  for (const HouseOpening& opening : wall.openings) {
    const bool has_shutters =
        plan.pantiles && !plan.timber && opening.kind <= HouseOpening::Kind::balcony_door;
    const bool is_closed = has_shutters && opening.is_shuttered();
    trim.pen.colour = opening.is_glazed() ? Rgba{44, 52, 60} : Rgba{84, 68, 52};
    trim.quad(wall_rectangle(opening.low, opening.high, plan.reveal_m()));
    if (!has_shutters && !plan.timber) continue;
    const float leaf_m = has_shutters ? (opening.high.x - opening.low.x) / 2 : 0.12F;
    trim.pen.colour = gfx::to_rgba(gfx::to_rgb(block.trim) * 0.8F);
    for (const float x :
         {opening.low.x - (is_closed ? 0 : leaf_m), opening.high.x - (is_closed ? leaf_m : 0)})
      trim.quad(wall_rectangle({x, opening.low.y}, {x + leaf_m, opening.high.y}, -0.05F));
  }
}

void add_chimney(gfx::MeshBuilder& walls, gfx::MeshBuilder& trim, const HouseBlock& block,
                 bool with_pots) {
  const float along = hash_noise(88, block.seed, 0) - 0.5F;
  const glm::vec3 top(block.roof_half_m().x * along * (block.hipped ? 0.6F : 1.6F),
                      block.rise_m() + 0.75F, 0.6F);
  walls.frame = trim.frame = block.roof_frame();
  walls.pen.colour = gfx::to_rgba(gfx::to_rgb(block.paint) * 0.8F);
  walls.box({top.x - 0.3F, 0, top.z - 0.4F}, top + glm::vec3(0.3F, 0, 0.4F), 3);
  if (!with_pots) return;
  trim.pen.colour = {120, 114, 104};
  trim.box(top - glm::vec3(0.37F, 0.04F, 0.47F), top + glm::vec3(0.37F, 0.07F, 0.47F));
  trim.pen.colour = {140, 88, 62};
  for (const float z : {-0.2F, 0.2F})
    trim.tube(top + glm::vec3(0, 0, z), top + glm::vec3(0, 0.45F + 0.4F * z, z), 0.12F, 0.09F, 6);
}

/// Every house shares its textures, each of which is painted when it is first needed.
template <gfx::Image (*painter)()>
gfx::Material shared_finish() {
  static const auto texture = gfx::as_texture(painter());
  return {.texture = texture, .repeats = true, .grain = gfx::Grain::weathered};
}

}  // namespace

gfx::Model build_house(const ModelStyle& style, const HousePlan& plan, bool close_up) {
  if (plan.round_huts) return build_homestead(style.table, plan.half_m, plan.blocks.front().paint);
  gfx::MeshBuilder faced{};
  gfx::MeshBuilder stone{};
  gfx::MeshBuilder tiles{};
  HouseFittings fittings;
  for (const HouseBlock& block : plan.blocks) {
    gfx::MeshBuilder& walls = block.bare_stone ? stone : faced;
    for (const HouseWall& wall : block.walls) {
      WallMesher(walls, plan, block, wall).build();
      if (!close_up) add_plain_joinery(fittings.solid, plan, block, wall);
    }
    if (!plan.barn && block.seed % 4 != 3) add_chimney(walls, fittings.solid, block, close_up);
    add_house_roof(tiles, fittings.solid, plan, block, close_up);
    if (close_up) add_house_fittings(fittings, plan, block);
    if (!plan.timber) continue;
    fittings.solid.frame = glm::mat4(1);
    fittings.solid.pen.colour = gfx::to_rgba(gfx::to_rgb(style.colour("stone")) * 0.72F);
    fittings.solid.box(
        block.middle - glm::vec3(block.half.x + 0.03F, foundation_m, block.half.z + 0.03F),
        block.middle + glm::vec3(block.half.x + 0.03F, 0.3F, block.half.z + 0.03F));
  }

  gfx::Model model{tiles.take(style.snowy ? gfx::Material() : shared_finish<paint_roof_tiles>()),
                   style.weathered(fittings.solid, {.two_sided = true})};
  if (!faced.empty())
    model.push_back(faced.take(plan.timber ? shared_finish<paint_planks>()
                                           : shared_finish<paint_old_render>()));
  if (!stone.empty()) model.push_back(stone.take(shared_finish<paint_masonry>()));
  if (!fittings.glass.empty())
    model.push_back(fittings.glass.take({.shading = gfx::Shading::glossy, .roughness = 0.4F}));
  if (!fittings.leaves.empty() && !style.snowy) {
    model.push_back(fittings.leaves.take({.texture = shared_finish<paint_sprig>().texture,
                                          .shading = gfx::Shading::foliage,
                                          .blend = gfx::Blend::cut_out,
                                          .two_sided = true}));
  }
  return model;
}

}  // namespace hairpin::procgen
