#include "procgen/landmarks/visuals/paints.h"

#include <cmath>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "procgen/landmarks/landmark_model.h"
#include "procgen/roadside/visuals/roadside_textures.h"

namespace hairpin::procgen {
namespace {

/// Paints a tiling texture that vertex colours can tint.
gfx::Image paint_tintable(const auto& lightness) {
  return gfx::paint(128, 128, [&](glm::vec2 uv) { return gfx::to_rgba(glm::vec3(lightness(uv))); });
}

float ashlar_lightness(glm::vec2 uv) {
  constexpr int courses = 8, blocks = 4;
  const int course = static_cast<int>(uv.y * courses);
  const float along = uv.x * blocks + 0.5F * course + 0.3F * hash_noise(81, course, 0);
  const bool joint = glm::fract(uv.y * courses) < 0.1F || glm::fract(along) < 0.05F;
  const float face = 0.8F + 0.2F * hash_noise(82, static_cast<int>(along) % blocks, course) +
                     0.09F * tiling_noise(83, uv, {8, 8}, 3);
  return joint ? face * 0.7F : face;
}

float log_wall_lightness(glm::vec2 uv) {
  const float log = uv.y * 8;
  return (0.5F + 0.5F * std::sqrt(std::sin(glm::fract(log) * 3.14F))) *
         (0.85F + 0.15F * hash_noise(84, static_cast<int>(log), 0) +
          0.1F * tiling_noise(85, uv, {3, 40}, 2));
}

float corrugated_lightness(glm::vec2 uv) {
  const glm::ivec2 sheet(uv * glm::vec2(4, 2));
  const float lap = glm::fract(uv.y * 2) < 0.03F ? 0.8F : 1;
  return lap *
         (0.8F + 0.09F * std::sin(uv.x * 16 * 6.283F) + 0.13F * hash_noise(86, sheet.x, sheet.y) +
          0.08F * tiling_noise(87, uv, {12, 2}, 3));
}

float crag_lightness(glm::vec2 uv) {
  const float crack = glm::smoothstep(0.0F, 0.07F, std::abs(tiling_noise(88, uv, {2, 5}, 3)));
  return (0.86F + 0.2F * tiling_noise(89, uv, {3, 12}, 3) +
          0.1F * tiling_noise(90, uv, {24, 24}, 2)) *
         (0.8F + 0.2F * crack);
}

gfx::Image paint_leaf_spray() {
  return gfx::paint(128, 128, [](glm::vec2 uv) {
    const WorleyCell leaf = worley_cell(91, uv, {15, 15});
    const float out = 2 * glm::length(uv - leaf.offset / 15.0F - 0.5F) +
                      0.3F * tiling_noise(92, uv, {4, 4}) + 0.3F * leaf.random_value;
    return gfx::to_rgba(glm::vec3(0.62F + 0.38F * leaf.random_value),
                        out < 0.95F && glm::length(leaf.offset) < 0.62F - 0.2F * out ? 1 : 0);
  });
}

gfx::Image paint_puff(float ragged) {
  return gfx::paint(64, 64, [&](glm::vec2 uv) {
    const float density = 1 - glm::smoothstep(0.0F, 0.5F, glm::length(uv - 0.5F));
    return gfx::to_rgba(glm::vec3(1),
                        0.5F * density * (1 + ragged * tiling_noise(93, uv, {5, 5}, 2)));
  });
}

gfx::Material material_for_finish(Finish finish) {
  const auto tiling = [](gfx::Image image) {
    return gfx::Material{.texture = gfx::as_texture(std::move(image)), .repeats = true};
  };
  switch (finish) {
    case Finish::plain: break;
    case Finish::plaster: return tiling(paint_plaster());
    case Finish::rubble: return tiling(paint_masonry());
    case Finish::blocks: return tiling(paint_tintable(ashlar_lightness));
    case Finish::planks: return tiling(paint_planks());
    case Finish::logs: return tiling(paint_tintable(log_wall_lightness));
    case Finish::tiles: return tiling(paint_roof_tiles());
    case Finish::sheets: return tiling(paint_tintable(corrugated_lightness));
    case Finish::rock: return tiling(paint_tintable(crag_lightness));
    case Finish::leaves:
      return {.texture = gfx::as_texture(paint_leaf_spray()),
              .shading = gfx::Shading::foliage,
              .blend = gfx::Blend::cut_out,
              .two_sided = true};
    case Finish::flame: return {.shading = gfx::Shading::unlit};
    case Finish::glow:
    case Finish::smoke:
      return {.texture = gfx::as_texture(paint_puff(finish == Finish::smoke ? 0.9F : 0)),
              .shading = finish == Finish::smoke ? gfx::Shading::ramp : gfx::Shading::unlit,
              .blend = finish == Finish::smoke ? gfx::Blend::alpha : gfx::Blend::add,
              .two_sided = true,
              .smooth_texture = true};
    case Finish::cable: return {.shading = gfx::Shading::wire, .blend = gfx::Blend::alpha};
  }
  return {};
}

}  // namespace

float texture_size_m(Finish finish) {
  switch (finish) {
    case Finish::rock: return 9;
    case Finish::plaster: return 6;
    case Finish::blocks:
    case Finish::sheets: return 4.4F;
    default: return 3.2F;
  }
}

Palette::Palette(content::Landmark::Kind kind, content::Country country)
    : is_snowbound_(country.is_snowbound()) {
  // Later tables replace the paints of earlier ones.
  for (const TomlValue& file : {common_landmark_file(), landmark_file(kind)}) {
    for (const std::string& table : {std::string("paints"), "paints-" + country.id()}) {
      if (!file.has(table)) continue;
      for (const std::string& name : file[table].keys()) {
        const std::vector<TomlValue> paint = file[table][name].items(2);
        paints_[name] = {paint[0].choice<Finish>(), gfx::to_rgb(paint[1].colour())};
      }
    }
  }
}

const Paint& Palette::operator[](const std::string& name) const {
  const auto found = paints_.find(name);
  if (found == paints_.end()) throw Error("assets/landmarks: there is no paint called '{}'", name);
  return found->second;
}

const gfx::Material& FinishMaterials::operator[](Finish finish) {
  if (!materials_.contains(finish)) materials_[finish] = material_for_finish(finish);
  return materials_[finish];
}

}  // namespace hairpin::procgen
