#include "procgen/roadside/visuals/sign_models.h"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "core/math/floats.h"
#include "gfx/lettering.h"
#include "gfx/painting.h"
#include "procgen/roadside/visuals/roadside_textures.h"

namespace hairpin::procgen {
namespace {

constexpr float banner_bottom_m = 4.3F;
constexpr float banner_top_m = 5.6F;
constexpr int start_lamp_count = 7;

glm::vec3 start_lamp_place(int lamp) {
  return {(3 - lamp) * 0.46F, banner_bottom_m - 0.3F, -0.32F};
}

/// Builds a board that can be read from the front and from behind.
gfx::Part board(gfx::Image picture, float half_width_m, float bottom_m, float top_m,
                float half_depth_m) {
  gfx::MeshBuilder mesh{};
  for (const float way : {-1.0F, 1.0F}) {
    const float x = way * half_width_m;
    const float z = way * half_depth_m;
    mesh.quad({{{-x, bottom_m, z}, {x, bottom_m, z}, {x, top_m, z}, {-x, top_m, z}}});
  }
  return mesh.take(
      {.texture = gfx::as_texture(std::move(picture)), .shading = gfx::Shading::foliage});
}

/// Adds an upright cone or post in `bands` of red and white, the lowest of them red.
void add_banded(gfx::MeshBuilder& mesh, glm::vec2 heights_m, glm::vec2 radii_m, int bands,
                Rgba red) {
  for (int band = 0; band < bands; ++band) {
    const glm::vec2 part = glm::vec2(band, band + 1) / static_cast<float>(bands);
    const glm::vec2 y = glm::mix(glm::vec2(heights_m.x), glm::vec2(heights_m.y), part);
    const glm::vec2 radius_m = glm::mix(glm::vec2(radii_m.x), glm::vec2(radii_m.y), part);
    mesh.pen.colour = band % 2 == 0 ? red : paints::warning_white;
    mesh.tube({0, y.x, 0}, {0, y.y, 0}, radius_m.x, radius_m.y, 5);
  }
}

}  // namespace

gfx::Model build_board(gfx::Image picture, float half_width_m, float bottom_m, float top_m) {
  gfx::MeshBuilder posts{};
  posts.pen.colour = paints::bare_wood;
  for (const float x : {-half_width_m, half_width_m})
    posts.tube({x, -0.5F, 0}, {x, top_m, 0}, 0.035F, 0.035F, 4);
  return {board(std::move(picture), half_width_m, bottom_m, top_m, 0.02F), posts.take({})};
}

gfx::Model build_gantry(float span_m, bool start) {
  gfx::MeshBuilder frame{};
  frame.pen.colour = paints::steel;
  for (const float x : {-span_m / 2, span_m / 2}) {
    const std::array<glm::vec3, 3> chords{
        {{x - 0.22F, 0, -0.2F}, {x + 0.22F, 0, -0.2F}, {x, 0, 0.22F}}};
    for (int chord = 0; chord < 3; ++chord) {
      const auto at = [&](int which, float y) { return chords[which % 3] + glm::vec3(0, y, 0); };
      frame.tube(at(chord, -1), at(chord, banner_top_m), 0.04F, 0.04F, 5);
      for (int bay = 0; bay < 11; ++bay) {
        frame.tube(at(chord + bay % 2, bay * 0.5F), at(chord + 1 - bay % 2, bay * 0.5F + 0.5F),
                   0.018F, 0.018F, 3);
      }
    }
  }
  frame.box({-span_m / 2, banner_bottom_m - 0.04F, -0.24F},
            {span_m / 2, banner_top_m + 0.04F, 0.24F});
  if (start) {
    frame.pen.colour = {22, 22, 24};
    frame.box({-1.7F, banner_bottom_m - 0.56F, -0.3F}, {1.7F, banner_bottom_m - 0.04F, 0});
    for (int lamp = 0; lamp < start_lamp_count; ++lamp) {
      frame.pen.colour = lamp < 5 ? Rgba{84, 18, 16} : Rgba{16, 72, 32};
      frame.ball(start_lamp_place(lamp), {0.16F, 0.16F, 0.04F}, 14);
    }
  }
  gfx::Image banner = start ? gfx::paint_sign("START", {255, 255, 255}, {20, 44, 104}, 1024, 128)
                            : paint_finish_banner();
  if (start) {
    for (const int x : {24, 744}) gfx::overlay(banner, paint_advert(x < 100 ? 0 : 1), x, 24);
  }
  return {board(std::move(banner), span_m / 2, banner_bottom_m, banner_top_m, 0.26F),
          frame.take({})};
}

std::vector<content::StartLamp> lamps_of(const RoadsideProp& gantry) {
  const glm::quat turn = glm::angleAxis(to_radians(gantry.heading), glm::vec3(0, 1, 0));
  std::vector<content::StartLamp> lamps;
  lamps.reserve(start_lamp_count);
  for (int lamp = 0; lamp < start_lamp_count; ++lamp) {
    lamps.push_back({to_float(gantry.foot) + turn * start_lamp_place(lamp),
                     turn * glm::vec3(0, 0, -1), 0.16F, std::max(5 - lamp, 0)});
  }
  return lamps;
}

gfx::Model build_signpost(const ModelStyle& style, int variant) {
  constexpr int width = 192, height = 44, gap = 6;
  gfx::Image picture = gfx::Image::filled(width, 2 * height + gap, {60, 62, 66});
  const std::vector<TomlValue> places = style.table["places"].items();
  if (places.size() < 2) style.table["places"].fail("needs at least two names");
  for (int row = 0; row < 2; ++row) {
    const TomlValue& place = places[static_cast<std::size_t>(variant + row) % places.size()];
    gfx::overlay(picture,
                 gfx::paint_sign(place.text(), style.colour("sign_ink"), style.colour("sign"),
                                 width, height),
                 0, row * (height + gap));
  }
  gfx::MeshBuilder post{};
  post.pen.colour = paints::steel;
  post.tube({0, -0.5F, 0}, {0, 2.8F, 0}, 0.045F, 0.045F, 5);
  return {board(std::move(picture), 0.8F, 1.95F, 2.72F, 0.05F), post.take({})};
}

gfx::Model build_marker(const ModelStyle& style) {
  gfx::MeshBuilder post{};
  const float height_m = style.table["marker_height_m"].number();
  post.pen.colour = style.table["marker"].colour();
  post.tube({0, -0.4F, 0}, {0, height_m, 0}, 0.045F, 0.04F, 4);
  post.pen.colour = {30, 30, 32};
  post.tube({0, height_m - 0.3F, 0}, {0, height_m - 0.12F, 0}, 0.05F, 0.05F, 4);
  return {post.take({})};
}

gfx::Model build_drop_marker() {
  gfx::MeshBuilder post{};
  add_banded(post, {-0.3F, 1.2F}, {0.06F, 0.06F}, 5, paints::warning_red);
  return {post.take({})};
}

gfx::Model build_cone() {
  constexpr Rgba orange{255, 92, 20};
  gfx::MeshBuilder cone{};
  add_banded(cone, {0, 0.78F}, {0.19F, 0.03F}, 3, orange);
  cone.box({-0.22F, -0.05F, -0.22F}, {0.22F, 0.06F, 0.22F});
  return {cone.take({})};
}

gfx::Model build_kilometre_stone(const ModelStyle& style) {
  gfx::MeshBuilder stone{};
  stone.pen.colour = paints::warning_white;
  stone.box({-0.26F, -0.3F, -0.14F}, {0.26F, 0.56F, 0.14F});
  stone.pen.colour = paints::warning_red;
  stone.tube({0, 0.56F, -0.135F}, {0, 0.56F, 0.135F}, 0.255F, 0.255F, 10);
  stone.pen.colour = paints::rubber;
  for (const float y : {0.24F, 0.38F}) stone.box({-0.16F, y, -0.145F}, {0.16F, y + 0.07F, 0.145F});
  return {style.weathered(stone)};
}

gfx::Model build_pole() {
  gfx::MeshBuilder wood{};
  wood.pen.colour = {96, 80, 64};
  wood.tube({0, -0.5F, 0}, {0, pole_height_m + 0.3F, 0}, 0.13F, 0.09F);
  wood.box({-0.7F, pole_height_m - 0.1F, -0.05F}, {0.7F, pole_height_m, 0.05F});
  return {wood.take({})};
}

gfx::Model build_lamp_post() {
  const glm::vec3 light = street_lamp_place;
  gfx::MeshBuilder post{};
  post.pen.colour = {58, 66, 66};
  post.tube({0, -0.4F, 0}, {0, 1.1F, 0}, 0.1F, 0.09F, 5);
  post.tube({0, 1.1F, 0}, {0, 5.1F, 0}, 0.06F, 0.045F, 5);
  post.tube({0, 5.08F, 0}, light + glm::vec3(0, 0.2F, 0.2F), 0.04F, 0.035F, 4);
  post.box(light + glm::vec3(-0.15F, 0.1F, -0.3F), light + glm::vec3(0.15F, 0.24F, 0.3F));
  post.pen.colour = {255, 250, 226};
  post.box(light + glm::vec3(-0.11F, 0, -0.24F), light + glm::vec3(0.11F, 0.1F, 0.2F));
  return {post.take({})};
}

}  // namespace hairpin::procgen
