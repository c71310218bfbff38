#include "procgen/roadside/visuals/buildings.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>
#include <vector>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "procgen/roadside/visuals/roadside_textures.h"

namespace hairpin::procgen {
namespace {

constexpr float foundation_m = 3;
constexpr float eaves_m = HousePlan::eaves_m;

/// Adds a window, with a frame and either bars or shutters, to the wall that faces -z at `wall_z`.
void add_window(gfx::MeshBuilder& trim, glm::vec2 middle, float wall_z, Rgba frame, bool shutters) {
  const auto slab = [&](glm::vec2 offset, glm::vec2 half, float protrusion_m, Rgba colour) {
    const glm::vec2 low = middle + offset - half;
    const glm::vec2 high = middle + offset + half;
    const float z = wall_z - protrusion_m;
    trim.pen.colour = colour;
    trim.quad({{{high.x, low.y, z}, {low.x, low.y, z}, {low.x, high.y, z}, {high.x, high.y, z}}});
  };
  slab({}, HousePlan::half_window_m, 0.02F, shutters ? Rgba{214, 208, 196} : frame);
  for (const float side : {-1.0F, 1.0F}) {
    for (const float half : {-1.0F, 1.0F})
      slab({side * 0.24F, half * 0.31F}, {0.2F, 0.27F}, 0.04F, {36, 46, 58});
    if (shutters) slab({side * 0.8F, 0}, {0.24F, 0.68F}, 0.05F, frame);
  }
  // A sill stands out from the wall, so a window still shows when it is seen from along a street.
  const glm::vec3 sill(middle.x, middle.y - 0.72F, wall_z);
  trim.pen.colour = shutters ? Rgba{214, 208, 196} : frame;
  trim.box(sill - glm::vec3(0.65F, 0.06F, 0.14F), sill + glm::vec3(0.65F, 0.04F, 0));
}

void add_openings(gfx::MeshBuilder& trim, const HousePlan& plan) {
  for (const HousePlan::Opening& opening : plan.openings()) {
    trim.frame = opening.frame;
    const float z = opening.middle.z, half_m = plan.half_door_m();
    if (opening.is_door) {
      trim.pen.colour = plan.trim;
      trim.box({-half_m - 0.12F, 0, z - 0.04F}, {half_m + 0.12F, 2.45F, z});
      trim.pen.colour = {62, 46, 36};
      trim.box({-half_m, 0, z - 0.07F}, {half_m, 2.33F, z});
    } else {
      add_window(trim, opening.middle, z, plan.trim, !plan.timber);
    }
  }
  trim.frame = glm::mat4(1);
}

/// Adds a striped awning over the ground floor of the wall that faces -z at `wall_z`.
void add_awning(gfx::MeshBuilder& trim, float wall_z, Rgba colour) {
  constexpr int stripes = 12;
  constexpr float half_width_m = 4, reach_m = 1.2F, high_m = 3.15F, low_m = 2.7F;
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const float left = half_width_m * (2.0F * stripe / stripes - 1);
    const float right = left + 2 * half_width_m / stripes;
    const float z = wall_z - reach_m;
    trim.pen.colour = stripe % 2 == 0 ? colour : Rgba{240, 236, 224};
    trim.quad(
        {{{right, low_m, z}, {left, low_m, z}, {left, high_m, wall_z}, {right, high_m, wall_z}}});
    trim.quad(
        {{{right, low_m - 0.2F, z}, {left, low_m - 0.2F, z}, {left, low_m, z}, {right, low_m, z}}});
  }
}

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

}  // namespace

HousePlan::HousePlan(const TomlValue& style, bool is_barn, int variant)
    : barn(is_barn),
      timber(style["timber"].boolean()),
      round_huts(style.has("round_huts") && style["round_huts"].boolean()),
      shop(!barn && !timber && variant == 1),
      storeys(barn ? 1 : 1 + variant % style["storeys"].integer()),
      half(barn ? glm::vec3(4.2F, 3.2F, 3) : glm::vec3(4.8F, 0.5F + storey_m * storeys, 3.5F)),
      ridge_m(half.y + half.z * ((timber ? 0.7F : 0.4F) + (variant < 4 ? 0 : 0.12F))),
      trim(style["trim"].colour()) {
  const std::vector<TomlValue> paints = style["walls"].items();
  paint = paints[barn ? 0 : (variant + variant / 4) % paints.size()].colour();
  // Half of the stone houses have shutters of bare wood.
  if (!timber && variant >= 4) trim = {112, 78, 54};
}

std::vector<HousePlan::Opening> HousePlan::openings() const {
  std::vector<Opening> all;
  for (int wall = 0; wall < 4; ++wall) {
    const glm::mat4 frame = glm::rotate(glm::mat4(1), glm::radians(90.0F * wall), {0, 1, 0});
    const int bays = wall % 2 == 0 ? 3 : 2;
    for (int place = 0; place < bays * storeys; ++place) {
      const int storey = place / bays;
      const glm::vec3 middle((place % bays - (bays - 1) / 2.0F) * 3, 1.75F + storey_m * storey,
                             wall % 2 == 0 ? -half.z : -half.x);
      const bool is_door = wall == 0 && place == 1;
      if (is_door || !barn) all.push_back({frame, middle, wall, storey, is_door});
    }
  }
  return all;
}

float HousePlan::roof_m(float from_ridge_m) const {
  return ridge_m + 0.08F - from_ridge_m * (ridge_m - half.y) / half.z;
}

gfx::Model build_house(const TomlValue& style, bool barn, int variant) {
  const HousePlan plan(style, barn, variant);
  const bool timber = plan.timber;
  const glm::vec3 half = plan.half;
  const float ridge_m = plan.ridge_m;
  if (plan.round_huts) return build_homestead(style, {half.x, half.z}, plan.paint);

  gfx::MeshBuilder walls{};
  gfx::MeshBuilder roof{};
  gfx::MeshBuilder trim{};
  walls.pen.colour = plan.paint;
  walls.box({-half.x, -foundation_m, -half.z}, half, 2);
  // Damp and dirt darken a wall towards the ground.
  for (gfx::Vertex& vertex : walls.vertices()) {
    if (vertex.position.y < 0) vertex.colour = gfx::to_rgba(gfx::to_rgb(vertex.colour) * 0.72F);
  }
  roof.pen.colour = style["roof"].colour();
  for (const float way : {-1.0F, 1.0F}) {
    walls.triangle({way * half.x, half.y, way * half.z}, {way * half.x, half.y, -way * half.z},
                   {way * half.x, ridge_m, 0});
    const float x = way * (half.x + eaves_m);
    const float z = way * (half.z + eaves_m);
    const float low_m = plan.roof_m(half.z + eaves_m);
    roof.quad({{{-x, low_m, z}, {x, low_m, z}, {x, ridge_m + 0.08F, 0}, {-x, ridge_m + 0.08F, 0}}},
              {4, 2});
  }
  if (!barn) walls.box({1.8F, half.y, 0.3F}, {2.5F, ridge_m + 0.7F, 1}, 2);

  add_openings(trim, plan);
  if (plan.shop) add_awning(trim, -half.z, plan.trim);
  trim.pen.colour = gfx::to_rgba(gfx::to_rgb(style["stone"].colour()) * 0.72F);
  trim.box({-half.x - 0.03F, -foundation_m, -half.z - 0.03F},
           {half.x + 0.03F, 0.45F, half.z + 0.03F});
  trim.pen.colour = plan.trim;
  for (int corner = 0; timber && corner < 4; ++corner) {
    const glm::vec3 foot(corner % 2 == 0 ? half.x : -half.x, 0, corner < 2 ? half.z : -half.z);
    trim.box(foot - glm::vec3(0.1F, foundation_m, 0.1F), foot + glm::vec3(0.1F, half.y, 0.1F));
  }

  const auto stonework = barn || variant % 4 == 0 ? paint_masonry : paint_plaster;
  gfx::Model model{
      walls.take(
          {.texture = gfx::as_texture(timber ? paint_planks() : stonework()), .repeats = true}),
      roof.take(
          {.texture = gfx::as_texture(paint_roof_tiles()), .repeats = true, .two_sided = true}),
      trim.take({.two_sided = true})};
  for (gfx::Part& part : model) part.material.grain = gfx::Grain::weathered;
  return model;
}

}  // namespace hairpin::procgen
