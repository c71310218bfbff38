#include "procgen/roadside/visuals/roadside_textures.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/lettering.h"
#include "gfx/painting.h"
#include "procgen/roadside/visuals/model_style.h"

namespace hairpin::procgen {
namespace {

Rgba grey(float light) { return gfx::to_rgba(glm::vec3(light)); }

/// Returns the colour of rubble that is laid in rough courses. `stones` is how many the texture
/// has.
glm::vec3 rubble_at(glm::vec2 uv, glm::ivec2 stones) {
  const float rough = tiling_noise(62, uv, stones * 4, 2);
  const float level = uv.y * stones.y + 0.32F * tiling_noise(60, uv, {stones.x, stones.y / 2}) +
                      0.05F * rough + stones.y;
  const int course = static_cast<int>(level) % stones.y;
  const float along = (uv.x + hash_noise(61, course, -1)) * stones.x + 0.05F * rough +
                      0.55F * tiling_noise(course, {uv.x, 0}, {stones.x, 1}) + stones.x;
  const float own = hash_noise(61, course, static_cast<int>(along) % stones.x);
  const glm::vec2 place = glm::fract(glm::vec2(along, level)) * 2.0F - 1.0F,
                  squared = place * place;
  const float edge = squared.x * squared.x * squared.x + squared.y * squared.y;
  const glm::vec3 hue =
      glm::mix(glm::vec3(0.95F, 0.98F, 1.04F), {1.04F, 0.99F, 0.92F}, glm::fract(own * 37));
  return glm::mix(hue * (0.7F + 0.26F * own - 0.05F * place.y + 0.1F * rough),
                  glm::vec3(0.56F + 0.1F * rough), glm::smoothstep(0.45F, 0.95F, edge));
}

}  // namespace

gfx::Image paint_advert(int which) {
  struct Advert {
    std::string_view name;
    Rgba ink, ground;
  };
  constexpr std::array<Advert, advert_count> adverts{
      {{"HAIRPIN", {255, 255, 255}, {214, 40, 34}},
       {"VELTRA", {20, 32, 72}, {250, 206, 32}},
       {"OKTANE", {255, 255, 255}, {22, 74, 168}},
       {"GRIPWELL", {16, 104, 62}, {244, 244, 238}}}};
  const Advert& advert = adverts[which % advert_count];
  return gfx::paint_sign(advert.name, advert.ink, advert.ground, 256, 80);
}

gfx::Image paint_chevron(RoadsideProp::Signal signal) {
  return gfx::paint(128, 64, [signal](glm::vec2 uv) {
    const float x = signal == RoadsideProp::Signal::left ? 1 - uv.x : uv.x;
    // A closed road has plain upright stripes, which point nowhere.
    const float sweep = signal == RoadsideProp::Signal::closed ? 0 : std::abs(uv.y - 0.5F) * 0.9F;
    return glm::fract(x * 2 + sweep + 0.1F) > 0.5F ? paints::warning_white : paints::warning_red;
  });
}

gfx::Image paint_arrow(RoadsideProp::Signal signal, int aspect) {
  using Signal = RoadsideProp::Signal;
  constexpr int rows = 96;
  constexpr Rgba yellow{255, 224, 40};
  return gfx::paint(rows * aspect, rows, [=](glm::vec2 uv) {
    // These run from -1 to 1, with x along the arrow.
    glm::vec2 place = uv * 2.0F - 1.0F;
    const bool border = std::abs(place.y) > 0.9F || std::abs(place.x) > 1 - 0.1F / aspect;
    if (signal == Signal::left) place.x = -place.x;
    if (signal == Signal::ahead || signal == Signal::none) place = {-place.y, place.x};
    const float aside = std::abs(place.y);
    const bool arrow = place.x > 0.1F ? aside < 0.78F - (place.x - 0.1F) * 1.1F
                                      : place.x > -0.74F && aside < 0.26F;
    const bool exclamation =
        aside < 0.15F && std::abs(place.x) < 0.7F && (place.x > -0.24F || place.x < -0.42F);
    if (border) return paints::rubber;
    return (signal == Signal::none ? exclamation : arrow) ? paints::warning_red : yellow;
  });
}

gfx::Image paint_finish_banner() {
  gfx::Image image = gfx::paint(1024, 128, [](glm::vec2 uv) {
    return grey((static_cast<int>(uv.x * 32) + static_cast<int>(uv.y * 4)) % 2 == 0 ? 0.95F
                                                                                    : 0.08F);
  });
  gfx::overlay(image, gfx::paint_sign("FINISH", {255, 255, 255}, {214, 40, 34}, 512, 128), 256, 0);
  return image;
}

gfx::Image paint_masonry() {
  // Many models use it, so it is painted once.
  static const gfx::Image image =
      gfx::paint(256, 256, [](glm::vec2 uv) { return gfx::to_rgba(rubble_at(uv, {6, 12})); });
  return image;
}

gfx::Image paint_planks() {
  return gfx::paint(128, 128, [](glm::vec2 uv) {
    const float board = uv.x * 10;
    const float face = 0.8F + 0.16F * hash_noise(63, static_cast<int>(board), 0) +
                       0.1F * tiling_noise(64, uv, {60, 3}, 2);
    return grey(glm::fract(board) < 0.1F ? 0.55F : face);
  });
}

gfx::Image paint_plaster() {
  return gfx::paint(
      128, 128, [](glm::vec2 uv) { return grey(0.9F + 0.11F * tiling_noise(65, uv, {4, 3}, 5)); });
}

gfx::Image paint_old_render() {
  constexpr glm::ivec2 texels{512, 512};
  const NoiseSheet decay(texels, 67, {6, 9}, 6), blotches(texels, 68, {9, 7}, 5),
      cracks(texels, 69, {5, 3}, 5);
  return gfx::paint(texels.x, texels.y, [&](glm::vec2 uv) {
    const float height_m = (1 - uv.y) * old_render_m.y - 1;
    const float loose = decay.at(uv) + 0.5F * (1 - glm::smoothstep(0.0F, 1.6F, height_m)) - 0.42F;
    if (loose > 0)
      return gfx::to_rgba(rubble_at(uv, {26, 60}) * glm::vec3(0.86F, 0.87F, 0.88F) *
                          (loose < 0.025F ? 0.8F : 1));
    const bool is_cracked = std::abs(cracks.at(uv)) < 0.004F && loose > -0.4F;
    // The top coat has worn off round each hole.
    return grey((0.95F + 0.07F * blotches.at(uv)) * (loose > -0.1F ? 0.9F : 1) *
                (is_cracked ? 0.8F : 1));
  });
}

gfx::Image paint_roof_tiles() {
  return gfx::paint(256, 256, [](glm::vec2 uv) {
    const int column = static_cast<int>(uv.x * roof_tiles_across);
    const glm::vec2 tile =
        uv * glm::vec2(roof_tiles_across, 10) + glm::vec2(0, 0.25F * hash_noise(66, column, -1));
    const float own = hash_noise(66, column, static_cast<int>(tile.y) % 10);
    const glm::vec3 hue =
        glm::mix(glm::vec3(1, 0.92F, 0.88F), {1, 1.08F, 1.1F}, glm::fract(23 * own));
    const float lichen = glm::smoothstep(0.2F, 0.55F, tiling_noise(70, uv, {5, 5}, 4));
    return gfx::to_rgba(hue * (0.8F + 0.26F * own) * (1 - 0.22F * lichen) *
                        (0.66F + 0.34F * std::sqrt(std::sin(glm::fract(tile.x) * 3.14F))) *
                        (0.68F + 0.32F * std::min(4 * glm::fract(tile.y), 1.0F)));
  });
}

gfx::Image paint_rock() {
  return gfx::paint(128, 128, [](glm::vec2 uv) {
    const float broad = tiling_noise(76, uv, {3, 3}, 3);
    const float crack = 1 - glm::smoothstep(0.0F, 0.025F, std::abs(broad + 0.15F));
    return grey(0.86F + 0.16F * broad + 0.16F * tiling_noise(77, uv, {24, 24}, 3) - 0.2F * crack);
  });
}

gfx::Image paint_bark() {
  return gfx::paint(128, 128, [](glm::vec2 uv) {
    return grey(0.82F + 0.42F * tiling_noise(78, uv, {22, 4}, 3));
  });
}

gfx::Image paint_straw() {
  return gfx::paint(128, 128, [](glm::vec2 uv) {
    // Two layers of stalks cross at a slant.
    const float stalks = std::max(tiling_noise(72, {uv.x, glm::fract(uv.y + uv.x)}, {8, 56}),
                                  tiling_noise(73, uv, {7, 60}));
    return grey(0.72F + 0.4F * stalks + 0.1F * tiling_noise(75, uv, {5, 5}, 2));
  });
}

gfx::Image paint_sprig() {
  constexpr int leaves = 13;
  gfx::Image image = gfx::paint(128, 128, [](glm::vec2 uv) {
    const WorleyCell leaf = worley_cell(98, uv, {leaves, leaves});
    const float from_middle = 2 * glm::length(uv - leaf.offset / float{leaves} - 0.5F);
    const float angle_rad = 40 * leaf.random_value;
    const glm::vec2 axis(std::cos(angle_rad), std::sin(angle_rad));
    const glm::vec2 place(glm::dot(leaf.offset, axis),
                          leaf.offset.x * axis.y - leaf.offset.y * axis.x);
    const bool is_leaf = from_middle < 0.45F + 0.4F * glm::fract(7 * leaf.random_value) &&
                         glm::length(place * glm::vec2(1, 1.5F)) < 0.85F - 0.4F * from_middle;
    const float light = 0.62F + 0.34F * leaf.random_value + 0.14F * place.y;
    return gfx::to_rgba(glm::vec3(light), is_leaf ? 1 : 0);
  });
  gfx::bleed_colour(image);
  return image;
}

gfx::Image paint_leaves() {
  return gfx::paint(128, 128, [](glm::vec2 uv) {
    const WorleyCell leaf = worley_cell(79, uv, {22, 22});
    const float clump = 0.75F + 0.5F * tiling_noise(80, uv, {5, 5}, 2);
    return grey(clump * (0.55F + 0.65F * leaf.random_value) *
                glm::mix(0.6F, 1.0F, glm::smoothstep(0.0F, 0.2F, leaf.gap)));
  });
}

gfx::Image paint_thatch() {
  constexpr float courses = 5;
  return gfx::paint(256, 64, [](glm::vec2 uv) {
    const float straw = tiling_noise(74, uv, {96, 5}, 2);
    return gfx::to_rgba(glm::vec3(0.92F + 0.4F * straw - 0.22F * (1 - glm::fract(uv.y * courses))));
  });
}

}  // namespace hairpin::procgen
