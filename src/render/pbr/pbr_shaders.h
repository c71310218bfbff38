#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <deque>
#include <string_view>

#include "core/names.h"
#include "render/gl/object.h"
#include "render/gl/program.h"
#include "render/pipeline.h"

namespace hairpin::render {

enum class PbrProgram : std::uint8_t {
  // These draw meshes.
  depth,
  cut_out_depth,
  standard,
  foliage,
  ground,
  ground_map,
  water,
  authored,
  particle,
  probe,
  grass,
  stones,
  // These fill the viewport.
  sky,
  probe_sky,
  clouds,
  occlusion,
  shafts,
  blur,
  wet_reflections,
  bloom_down,
  bloom_up,
  panning_blur,
  defocus_prefilter,
  defocus,
  adaptation,
  tone_map,
};

/// The bits of the shaders' `draw_flags`. Each name is a macro there.
enum class PbrFlag : std::uint8_t {
  wind,
  billboard,
  terrain_morph,
  cheer,
  wire,
  at_far_plane,
  glossy,
  gloss_mask,
  thin,
  ramp,
  baked,
  alpha_blend,
  hard_alpha,  ///< It is alpha-tested, and no depth pre-pass has done that.
  additive,
  fogged,
  normal_mapped,
  bumped,
  is_ground,
  is_car,
  multisampled,
  alpha_tested,
  cloud_layer,
};

constexpr auto enum_names(PbrFlag /*tag*/) {
  return std::array{"WIND",          "BILLBOARD",   "TERRAIN_MORPH", "CHEER",    "WIRE",
                    "AT_FAR_PLANE",  "GLOSSY",      "GLOSS_MASK",    "THIN",     "RAMP",
                    "BAKED",         "ALPHA_BLEND", "HARD_ALPHA",    "ADDITIVE", "FOGGED",
                    "NORMAL_MAPPED", "BUMPED",      "IS_GROUND",     "IS_CAR",   "MULTISAMPLED",
                    "ALPHA_TESTED",  "CLOUD_LAYER"};
}

inline constexpr int pbr_uniforms_binding = 0;

/// A linked program, with the locations of its per-draw uniforms.
struct PbrShader {
  /// The arguments name files in assets/shaders/pbr, and the macro that selects a variant.
  PbrShader(std::string_view vertex, std::string_view fragment, std::string_view variant = {});

  GlProgram program;
  GLint transform, draw_flags, material, grain, dirt, parameters;
};

/// Builds every program at once. No effect or material needs another, so none is built in a race.
class PbrShaders {
 public:
  PbrShaders();

  /// Makes the program current.
  const PbrShader& use(PbrProgram program) const;
  /// Runs a program over the whole viewport.
  void fill(PbrProgram program, FrameStats& stats, glm::vec4 parameters = {}) const;
  void fill(const PbrShader& shader, glm::vec4 parameters) const;

 private:
  std::deque<PbrShader> shaders_;
  GlVertexArray no_vertices_;
};

}  // namespace hairpin::render
