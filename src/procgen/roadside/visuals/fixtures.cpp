#include "procgen/roadside/visuals/fixtures.h"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "content/visuals/figure.h"
#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/lettering.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "procgen/roadside/visuals/buildings.h"
#include "procgen/roadside/visuals/roadside_textures.h"

namespace hairpin::procgen {
namespace {

constexpr Rgba steel{168, 172, 176};
constexpr Rgba bare_wood{140, 112, 80};
constexpr float banner_bottom_m = 4.3F;
constexpr float banner_top_m = 5.6F;
constexpr int start_lamp_count = 7;

glm::vec3 start_lamp_place(int lamp) {
  return {(3 - lamp) * 0.46F, banner_bottom_m - 0.3F, -0.32F};
}

/// Builds a board that can be read from the front and from behind.
gfx::Part board(gfx::Image picture, float half_width_m, float bottom_m, float top_m,
                float half_depth_m, bool mirrored = false) {
  gfx::MeshBuilder mesh{};
  for (const float way : {-1.0F, 1.0F}) {
    const float x = way * half_width_m;
    const float z = way * half_depth_m;
    mesh.quad({{{-x, bottom_m, z}, {x, bottom_m, z}, {x, top_m, z}, {-x, top_m, z}}},
              {mirrored ? -1 : 1, 1}, {mirrored ? 1 : 0, 0});
  }
  return mesh.take(
      {.texture = gfx::as_texture(std::move(picture)), .shading = gfx::Shading::foliage});
}

gfx::Model board_on_posts(gfx::Image picture, float half_width_m, float bottom_m, float top_m,
                          bool mirrored = false) {
  gfx::MeshBuilder posts{};
  posts.pen.colour = bare_wood;
  for (const float x : {-half_width_m, half_width_m})
    posts.tube({x, -0.5F, 0}, {x, top_m, 0}, 0.035F, 0.035F, 4);
  return {board(std::move(picture), half_width_m, bottom_m, top_m, 0.02F, mirrored),
          posts.take({})};
}

gfx::Model gantry(float span_m, bool start) {
  gfx::MeshBuilder frame{};
  frame.pen.colour = steel;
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
      frame.ball(start_lamp_place(lamp), {0.16F, 0.16F, 0.04F});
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

gfx::Model spectator(int variant) {
  constexpr std::array<Rgba, 8> coats{{{196, 44, 40},
                                       {34, 74, 158},
                                       {232, 186, 44},
                                       {226, 226, 222},
                                       {44, 48, 58},
                                       {226, 112, 34},
                                       {52, 122, 84},
                                       {84, 150, 204}}};
  constexpr std::array<Rgba, 3> trousers{{{48, 62, 96}, {40, 40, 44}, {112, 102, 82}}};
  constexpr std::array<Rgba, 3> skins{{{226, 180, 150}, {198, 146, 112}, {128, 88, 64}}};
  constexpr Rgba hair{58, 42, 30};
  gfx::MeshBuilder body{};
  content::add_figure(body, {.coat = coats[variant],
                             .trousers = trousers[variant % 3],
                             .skin = skins[variant / 3],
                             .hat = variant % 2 == 0 ? hair : coats[(variant + 3) % coats.size()],
                             .arms_up = std::max(2 - variant % 4, 0),
                             .cheers = true});
  return {body.take({.animation = gfx::VertexAnimation::cheer})};
}

/// In the distant level of detail the logs are square, and only the outer ones have bark.
gfx::Model log_pile(bool distant) {
  constexpr float radius_m = 0.21F;
  constexpr int rows = 6;
  const int sides = distant ? 4 : 6;
  gfx::MeshBuilder logs{};
  for (int row = 0; row < rows; ++row) {
    for (int log = 0; log < 12 - row; ++log) {
      const float random_value = hash_noise(71, row, log);
      const glm::vec3 middle((log - (11 - row) / 2.0F) * 2 * radius_m, row * radius_m * 1.7F,
                             (random_value - 0.5F) * 0.4F);
      const glm::vec3 half(0, 0, 1.9F);
      logs.pen.colour = gfx::to_rgba(glm::vec3(0.36F, 0.28F, 0.2F) * (0.8F + 0.4F * random_value));
      const bool outer = log == 0 || log == 11 - row || row == rows - 1;
      const float bark_m = distant ? 1.3F * radius_m : radius_m;
      if (outer || !distant) logs.tube(middle - half, middle + half, bark_m, bark_m, sides);
      logs.pen.colour =
          gfx::to_rgba(glm::vec3(0.84F, 0.68F, 0.44F) * (1.05F - 0.25F * random_value));
      logs.tube(middle - half * 1.01F, middle + half * 1.01F, radius_m * 0.84F, radius_m * 0.84F,
                sides);
    }
  }
  return {logs.take({})};
}

gfx::Model bale() {
  gfx::MeshBuilder straw{};
  straw.pen.colour = {222, 190, 112};
  straw.tube({-0.55F, 0.52F, 0}, {0.55F, 0.52F, 0}, 0.6F, 0.6F, 12);
  const auto stalks = [](glm::vec2 uv) {
    return gfx::to_rgba(glm::vec3(0.85F + 0.22F * tiling_noise(72, uv, {6, 24}, 3)));
  };
  return {straw.take({.texture = gfx::as_texture(gfx::paint(64, 64, stalks))})};
}

gfx::Model pole() {
  gfx::MeshBuilder wood{};
  wood.pen.colour = {96, 80, 64};
  wood.tube({0, -0.5F, 0}, {0, pole_height_m + 0.3F, 0}, 0.13F, 0.09F);
  wood.box({-0.7F, pole_height_m - 0.1F, -0.05F}, {0.7F, pole_height_m, 0.05F});
  return {wood.take({})};
}

gfx::Model marker(const TomlValue& style) {
  gfx::MeshBuilder post{};
  const float height_m = style["marker_height_m"].number();
  post.pen.colour = style["marker"].colour();
  post.tube({0, -0.4F, 0}, {0, height_m, 0}, 0.045F, 0.04F, 4);
  post.pen.colour = {30, 30, 32};
  post.tube({0, height_m - 0.3F, 0}, {0, height_m - 0.12F, 0}, 0.05F, 0.05F, 4);
  return {post.take({})};
}

content::Prop::Level shape_of(const RoadsideProp& fixture, const TomlValue& style) {
  using Kind = RoadsideProp::Kind;
  const int variant = fixture.variant % variants_of(fixture.kind);
  switch (fixture.kind) {
    case Kind::start_gantry:
    case Kind::finish_gantry:
      return {gantry(to_float(fixture.span_m), fixture.kind == Kind::start_gantry), 500};
    case Kind::split_board:
      return {board_on_posts(gfx::paint_sign("SPLIT", {20, 20, 20}, {250, 206, 32}, 128, 96), 0.55F,
                             1, 1.85F),
              220};
    case Kind::left_chevron:
    case Kind::right_chevron: {
      const float bottom_m = chevron_bottom_m + chevron_step_m * variant;
      return {board_on_posts(paint_chevron(), 0.6F, bottom_m, bottom_m + 0.6F,
                             fixture.kind == Kind::left_chevron),
              220};
    }
    case Kind::banner: return {board_on_posts(paint_advert(variant), 1.15F, 0.62F, 1.35F), 220};
    case Kind::marker: return {marker(style), 130};
    case Kind::bale: return {bale(), 200};
    case Kind::pole: return {pole(), 320};
    case Kind::log_pile: return {log_pile(false), 130};
    case Kind::house:
    case Kind::barn: return {build_house(style, fixture.kind == Kind::barn, variant), 600};
    case Kind::spectator: return {spectator(variant), 170};
  }
  return {};
}

}  // namespace

int variants_of(RoadsideProp::Kind kind) {
  switch (kind) {
    case RoadsideProp::Kind::spectator: return 8;
    case RoadsideProp::Kind::house: return 4;
    case RoadsideProp::Kind::left_chevron:
    case RoadsideProp::Kind::right_chevron: return 6;
    case RoadsideProp::Kind::banner: return advert_count;
    default: return 1;
  }
}

std::shared_ptr<const content::Prop> prop_for(const RoadsideProp& fixture, const TomlValue& style) {
  content::Prop prop{.levels = {shape_of(fixture, style)}};
  if (fixture.kind == RoadsideProp::Kind::log_pile) prop.levels.push_back({log_pile(true), 220});
  for (const gfx::Part& part : prop.levels.front().model) prop.enclose(*part.mesh);
  return std::make_shared<const content::Prop>(std::move(prop));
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

}  // namespace hairpin::procgen
