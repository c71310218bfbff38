#include "procgen/roadside/visuals/obstacle_models.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <utility>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "procgen/roadside/prop_volumes.h"
#include "procgen/roadside/visuals/roadside_textures.h"

namespace hairpin::procgen {
namespace {

constexpr float buried_m = 1.6F;
constexpr Rgba straw_yellow{222, 186, 116}, sawn_wood{222, 184, 122};

/// Returns half a prop's width, its height, and half its length.
glm::vec3 model_size_m(RoadsideProp::Kind kind) {
  const PropVolume volume = volume_of(kind);
  return to_float(Vec3{volume.is_round() ? volume.half_length_m : volume.half_width_m,
                       volume.height_m, volume.half_length_m});
}

gfx::Material tiled(gfx::Image texture) {
  return {.texture = gfx::as_texture(std::move(texture)), .repeats = true};
}

Rgba shaded(Rgba colour, float light) { return gfx::to_rgba(gfx::to_rgb(colour) * light); }

glm::vec3 round_y(float turns) {
  const float angle_rad = 2 * std::numbers::pi_v<float> * turns;
  return {std::sin(angle_rad), 0, std::cos(angle_rad)};
}

/// Paints a white band and a red one round an upright trunk or post, as a road crew would.
void add_warning_bands(gfx::MeshBuilder& mesh, float from_m, float band_m, float radius_m) {
  for (int band = 0; band < 3; ++band) {
    mesh.pen.colour = band == 1 ? paints::warning_red : paints::warning_white;
    mesh.tube({0, from_m + band * band_m, 0}, {0, from_m + (band + 1) * band_m, 0}, radius_m,
              radius_m, 10);
  }
}

/// Adds a crooked bough, which forks `forks` more times.
void add_bough(gfx::MeshBuilder& wood, glm::vec3 root, glm::vec3 reach, float radius_m, int forks,
               int seed) {
  const auto kink = [&](int which) {
    return (glm::vec3(hash_noise(seed, which, 0), hash_noise(seed, which, 1),
                      hash_noise(seed, which, 2)) -
            0.5F) *
           glm::length(reach);
  };
  const glm::vec3 knee = root + reach / 2.0F + 0.35F * kink(0), tip = root + reach;
  const int sides = 3 + forks;
  wood.tube(root, knee, radius_m, 0.78F * radius_m, sides);
  wood.tube(knee, tip, 0.78F * radius_m, (forks > 0 ? 0.55F : 0.2F) * radius_m, sides);
  if (forks == 0) return;
  const glm::vec3 onwards = 0.62F * reach + glm::vec3(0, 0.3F, 0);
  add_bough(wood, tip, onwards + 0.6F * kink(1), 0.55F * radius_m, forks - 1, 3 * seed + 1);
  add_bough(wood, knee, onwards + 1.1F * kink(2), 0.45F * radius_m, forks - 1, 3 * seed + 2);
}

void add_dead_limbs(gfx::MeshBuilder& wood, int seed, float trunk_m) {
  const int limbs = 4 + seed % 3;
  const float lowest = 0.45F + 0.2F * hash_noise(89, seed, 0);
  for (int limb = 0; limb < limbs; ++limb) {
    const float chance = hash_noise(84, seed, limb);
    const glm::vec3 out = round_y(limb * 0.38F + seed * 0.17F + 0.1F * chance);
    const glm::vec3 root(0, trunk_m * (lowest + (0.94F - lowest) * limb / (limbs - 1)), 0);
    add_bough(wood, root, out * (1.3F + chance) + glm::vec3(0, 1 + 0.3F * limb, 0), 0.26F, 2,
              10 * seed + limb);
  }
}

/// Adds loose straws that stick out of the surfaces so far.
void add_loose_straws(gfx::MeshBuilder& straw, int count) {
  const std::size_t surface = straw.vertices().size();
  straw.pen.colour = shaded(straw_yellow, 1.1F);
  for (int wisp = 0; wisp < count; ++wisp) {
    const auto chance = [wisp](int draw) { return hash_noise(94, wisp, draw); };
    const gfx::Vertex root = straw.vertices()[static_cast<std::size_t>(chance(0) * surface)];
    const glm::vec3 lean = glm::vec3(chance(1), chance(2), chance(3)) - 0.5F;
    const glm::vec3 tip = root.position + root.normal * 0.07F + lean * 0.36F;
    const glm::vec3 foot = root.position + glm::normalize(glm::cross(root.normal, lean)) * 0.018F;
    straw.triangle(root.position, foot, tip);
    straw.triangle(foot, root.position, tip);
  }
}

/// Adds a small bale, which bulges between two strings.
void add_small_bale(gfx::MeshBuilder& straw, glm::vec3 middle, glm::vec3 half, int seed) {
  /// Each ring is a place along the bale, a girth, and a brightness.
  constexpr auto rings = std::to_array<glm::vec3>({{-1, 0.02F, 0.9F},
                                                   {-1, 0.84F, 0.8F},
                                                   {-0.88F, 1, 1},
                                                   {-0.52F, 1.02F, 1},
                                                   {-0.46F, 0.95F, 0.55F},
                                                   {-0.4F, 1.02F, 1},
                                                   {0.4F, 1.02F, 1},
                                                   {0.46F, 0.95F, 0.55F},
                                                   {0.52F, 1.02F, 1},
                                                   {0.88F, 1, 1},
                                                   {1, 0.84F, 0.8F},
                                                   {1, 0.02F, 0.9F}});
  constexpr auto section = std::to_array<glm::vec2>({{-1, 0.8F},
                                                     {-0.8F, 1},
                                                     {0.8F, 1},
                                                     {1, 0.8F},
                                                     {1, -0.8F},
                                                     {0.8F, -1},
                                                     {-0.8F, -1},
                                                     {-1, -0.8F}});
  constexpr int columns = section.size() + 1;
  straw.skin(rings.size(), columns, [&](int row, int column) {
    const std::size_t corner = column % section.size();
    const float girth = rings[row].y * (0.96F + 0.08F * hash_noise(seed, row / 3, corner));
    return middle +
           half * glm::vec3(rings[row].x, section[corner].x * -girth, section[corner].y * girth);
  });
  const float light = 0.84F + 0.18F * hash_noise(seed, 9, 9);
  int index = 0;
  for (gfx::Vertex& vertex : straw.vertices().last(rings.size() * columns)) {
    vertex.colour = shaded(straw_yellow, light * rings[index++ / columns].z);
    const glm::vec3 place = vertex.position;
    vertex.uv = {place.y + place.z, place.x + 0.5F * place.z};
  }
}

}  // namespace

gfx::Model build_boulder(const ModelStyle& style, int variant) {
  constexpr int rows = 7, sides = 12, fractures = 22;
  const glm::vec3 size_m = model_size_m(RoadsideProp::Kind::boulder);
  // A ball is cut by random planes, which leaves broad faces with worn edges between them.
  const auto surface = [&](glm::vec3 way) {
    float radius = 1.22F;
    for (int plane = 0; plane < fractures; ++plane) {
      const auto chance = [&](int draw) { return hash_noise(85 + variant, plane, draw); };
      const glm::vec3 normal = glm::normalize(round_y(plane * 0.382F) +
                                              glm::vec3(0, 3 * chance(0) * chance(1) - 0.5F, 0));
      radius =
          std::min(radius, (0.86F + 0.24F * chance(2)) / std::max(glm::dot(way, normal), 0.01F));
    }
    return (way * radius * glm::vec3(1, 0.66F, 1) + glm::vec3(0, 0.32F, 0)) * size_m;
  };
  const auto corner = [&](int row, int side) {
    const float up_rad = glm::radians(std::lerp(-50.0F, 89.5F, static_cast<float>(row) / rows));
    const glm::vec3 way = round_y(static_cast<float>(side) / sides) * std::cos(up_rad) +
                          glm::vec3(0, std::sin(up_rad), 0);
    return surface(way) - glm::vec3(0, row == 0 ? buried_m : 0, 0);
  };
  // Against snow, only dark stone shows.
  const Rgba stone = shaded(style.colour("stone"), style.snowy ? 0.55F : 1.08F);
  gfx::MeshBuilder rock{};
  for (int row = 0; row < rows; ++row) {
    for (int side = 0; side < sides; ++side)
      rock.quad({corner(row, side), corner(row, side + 1), corner(row + 1, side + 1),
                 corner(row + 1, side)});
  }
  for (gfx::Vertex& vertex : rock.vertices()) {
    const glm::vec3 place = vertex.position;
    vertex.uv = glm::vec2(place.x + 0.6F * place.z, place.y + 0.6F * place.z) / 1.5F;
    vertex.colour = shaded(stone, 0.72F + 0.28F * glm::smoothstep(0.0F, size_m.y, place.y));
  }
  gfx::Material material = tiled(paint_rock());
  if (!style.snowy) material.grain = gfx::Grain::rock;
  return {style.weathered(rock, material)};
}

gfx::Model build_post(const ModelStyle& style) {
  const glm::vec3 size_m = model_size_m(RoadsideProp::Kind::post);
  gfx::MeshBuilder post{};
  post.pen.colour = {92, 74, 56};
  post.tube({0, -buried_m, 0}, {0, size_m.y, 0}, size_m.x, size_m.x, 10);
  add_warning_bands(post, size_m.y - 1.1F, 0.34F, size_m.x + 0.01F);
  return {style.weathered(post)};
}

gfx::Model build_old_tree(const ModelStyle& style, int variant) {
  constexpr int sides = 12;
  /// Each ring is a radius and a height, as fractions of the volume's.
  constexpr auto rings = std::to_array<glm::vec2>({{1.5F, -0.27F},
                                                   {1.4F, 0},
                                                   {1.05F, 0.07F},
                                                   {0.96F, 0.2F},
                                                   {0.86F, 0.6F},
                                                   {0.6F, 1},
                                                   {0, 0.96F}});
  const glm::vec3 size_m = model_size_m(RoadsideProp::Kind::old_tree);
  gfx::MeshBuilder wood{};
  wood.pen.colour = style.colour("old_bark");
  wood.skin(rings.size(), sides + 1, [&](int row, int column) {
    const float chance = hash_noise(88, column % sides, variant);
    const float roots = row < 2 ? 0.75F + 0.4F * chance : 1;
    const float splinters = row == 5 ? 0.2F * chance : 0;
    return (round_y(static_cast<float>(column) / sides) * rings[row].x * roots +
            glm::vec3(0, rings[row].y + splinters, 0)) *
           size_m;
  });
  add_dead_limbs(wood, variant, size_m.y);
  gfx::MeshBuilder paint{};
  add_warning_bands(paint, 0.9F, 0.3F, size_m.x * 1.06F);
  return {style.weathered(wood, tiled(paint_bark())), paint.take({})};
}

gfx::Model build_log_pile(const ModelStyle& style, bool distant) {
  constexpr float radius_m = 0.21F;
  constexpr int rows = 6, widest = 12;
  const glm::vec3 size_m = model_size_m(RoadsideProp::Kind::log_pile);
  const int sides = distant ? 4 : 6;
  gfx::MeshBuilder logs{};
  logs.pen.colour = {66, 54, 42};
  logs.box({0.1F - size_m.x, -buried_m, 0.3F - size_m.z}, {size_m.x - 0.1F, 0, size_m.z - 0.3F});
  for (int row = 0; row < rows; ++row) {
    const int count = widest - row;
    for (int log = 0; log < count; ++log) {
      const float chance = hash_noise(71, row, log);
      const glm::vec3 middle((log - (count - 1) / 2.0F) * 2 * radius_m,
                             0.08F + row * radius_m * 1.7F, (chance - 0.5F) * 0.3F);
      const glm::vec3 half(0, 0, size_m.z - 0.15F);
      logs.pen.colour = shaded({128, 98, 68}, 0.75F + 0.5F * chance);
      const bool outer = log == 0 || log == count - 1 || row == rows - 1;
      const float bark_m = distant ? 1.3F * radius_m : radius_m;
      if (outer || !distant) logs.tube(middle - half, middle + half, bark_m, bark_m, sides);
      logs.pen.colour = shaded(sawn_wood, 1.05F - 0.25F * chance);
      logs.tube(middle - half * 1.01F, middle + half * 1.01F, radius_m * 0.84F, radius_m * 0.84F,
                sides);
    }
  }
  return {style.weathered(logs)};
}

gfx::Model build_pillar(const ModelStyle& style, RoadsideProp::Kind kind) {
  constexpr int stripes = 5;
  constexpr float cap_m = 0.16F, stripe_m = 0.2F;
  const glm::vec3 size_m = model_size_m(kind);
  const bool timber = kind == RoadsideProp::Kind::gate_post &&
                      style.table["field_edge"].choice<Barrier::Kind>() == Barrier::Kind::fence;
  gfx::MeshBuilder body{};
  body.pen.colour = timber ? Rgba{128, 104, 78} : style.colour("stone");
  body.box({-size_m.x, -buried_m, -size_m.z}, size_m - glm::vec3(0, cap_m, 0), 1.6F);
  gfx::MeshBuilder paint{};
  paint.pen.colour = {214, 212, 204};
  paint.box({-size_m.x - 0.04F, size_m.y - cap_m, -size_m.z - 0.04F},
            size_m + glm::vec3(0.04F, 0, 0.04F));
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const float top_m = size_m.y - 0.3F - stripe * stripe_m;
    paint.pen.colour = stripe % 2 == 0 ? paints::warning_white : paints::warning_red;
    paint.box({-0.2F, top_m - stripe_m, -size_m.z - 0.02F}, {0.2F, top_m, size_m.z + 0.02F});
  }
  return {body.take(tiled(timber ? paint_bark() : paint_masonry())), style.weathered(paint)};
}

gfx::Model build_round_bale(const ModelStyle& style) {
  constexpr int sides = 12;
  /// Each ring is a place along the axis, a radius, and a brightness. The ends show the coils.
  constexpr auto rings = std::to_array<glm::vec3>({{-0.57F, 0.01F, 0.6F},
                                                   {-0.57F, 0.2F, 0.95F},
                                                   {-0.54F, 0.34F, 0.66F},
                                                   {-0.55F, 0.52F, 0.95F},
                                                   {-0.46F, 0.6F, 1},
                                                   {0, 0.61F, 0.9F},
                                                   {0.46F, 0.6F, 1},
                                                   {0.55F, 0.52F, 0.95F},
                                                   {0.54F, 0.34F, 0.66F},
                                                   {0.57F, 0.2F, 0.95F},
                                                   {0.57F, 0.01F, 0.6F}});
  gfx::MeshBuilder straw{};
  straw.skin(rings.size(), sides + 1, [&](int row, int column) {
    const glm::vec3 out = round_y(static_cast<float>(column) / sides) * rings[row].y *
                          (0.97F + 0.06F * hash_noise(95, row, column % sides));
    return glm::vec3(rings[row].x, 0.52F - 0.96F * out.x, out.z);
  });
  int index = 0;
  for (gfx::Vertex& vertex : straw.vertices()) {
    vertex.colour = shaded(straw_yellow, rings[index++ / (sides + 1)].z);
    const glm::vec3 place = vertex.position;
    vertex.uv = {3 * vertex.uv.x,
                 place.x + std::copysign(0.6F - std::hypot(place.y - 0.52F, place.z), place.x)};
  }
  add_loose_straws(straw, 30);
  return {style.weathered(straw, tiled(paint_straw()))};
}

gfx::Model build_bale_wall(const ModelStyle& style, RoadsideProp::Signal signal, bool distant) {
  constexpr int layers = 4;
  const glm::vec3 size_m = model_size_m(RoadsideProp::Kind::bale_wall);
  const glm::vec3 half(size_m.x / 2, size_m.y / layers / 2, size_m.z / 2);
  gfx::MeshBuilder straw{};
  for (int bale = 0; !distant && bale < 4 * layers; ++bale) {
    const int layer = bale / 4;
    const glm::vec3 middle(
        (bale % 2 == 0 ? -half.x : half.x) + 0.12F * (hash_noise(96, bale, 0) - 0.5F),
        half.y * (2 * layer + 1), bale % 4 < 2 ? -half.z : half.z);
    add_small_bale(straw, middle, half * glm::vec3(0.98F, 1.02F, 0.97F), 97 + bale);
  }
  if (!distant) add_loose_straws(straw, 120);
  // From nearby, this box only fills the gaps between the bales.
  straw.pen.colour = shaded(straw_yellow, distant ? 0.9F : 0.6F);
  const glm::vec3 core = size_m - (distant ? 0.07F : 0.09F);
  straw.box({-core.x, -buried_m, -core.z}, core);
  gfx::Model model{style.weathered(straw, tiled(paint_straw()))};
  if (signal == RoadsideProp::Signal::none) return model;

  const float x = size_m.x - 0.08F, z = -size_m.z - 0.04F, top_m = size_m.y - 0.08F;
  gfx::MeshBuilder sheet{};
  sheet.quad({{{x, 0.7F, z}, {-x, 0.7F, z}, {-x, top_m, z}, {x, top_m, z}}});
  model.push_back(sheet.take(
      {.texture = gfx::as_texture(paint_chevron(signal)), .shading = gfx::Shading::foliage}));
  return model;
}

gfx::Model build_tyre_stack(const ModelStyle& style, int variant) {
  constexpr int tyres = 5, sides = 12;
  /// Each point is a fraction of a tyre's radius and of its width, from one bead to the other.
  constexpr auto section = std::to_array<glm::vec2>(
      {{0.8F, 0}, {0.98F, 0.2F}, {0.98F, 0.8F}, {0.82F, 1}, {0.55F, 0.9F}});
  const glm::vec3 size_m = model_size_m(RoadsideProp::Kind::tyre_stack);
  const float tyre_m = size_m.y / tyres;
  gfx::MeshBuilder stack{};
  stack.pen.colour = {12, 12, 14};
  stack.tube({0, -0.3F, 0}, {0, size_m.y - 0.1F, 0}, size_m.x * 0.8F, size_m.x * 0.6F, sides);
  for (int tyre = 0; tyre < tyres; ++tyre) {
    const Rgba paint = variant == 0 ? paints::warning_red : paints::warning_white;
    stack.pen.colour = tyre % 2 == 0 ? paints::rubber : paint;
    const glm::vec3 middle(0.03F * std::sin(2.4F * tyre), tyre * tyre_m,
                           0.03F * std::cos(4.0F * tyre));
    stack.skin(section.size(), sides + 1, [&](int row, int column) {
      const float round_rad = glm::radians(360.0F) * column / sides;
      const float radius_m = 0.86F * size_m.x * section[row].x;
      return middle + glm::vec3(radius_m * std::sin(round_rad), tyre_m * section[row].y,
                                radius_m * std::cos(round_rad));
    });
  }
  return {style.weathered(stack)};
}

gfx::Model build_concrete_block(int variant) {
  const glm::vec3 size_m = model_size_m(RoadsideProp::Kind::concrete_block);
  gfx::MeshBuilder block{};
  block.pen.colour = variant == 0 ? paints::warning_red : paints::warning_white;
  block.box({-size_m.x * 0.6F, 0.3F, -size_m.z}, {size_m.x * 0.6F, size_m.y, size_m.z});
  block.pen.colour = {170, 168, 160};
  block.box({-size_m.x, -0.4F, -size_m.z}, {size_m.x, 0.3F, size_m.z});
  return {block.take({})};
}

}  // namespace hairpin::procgen
