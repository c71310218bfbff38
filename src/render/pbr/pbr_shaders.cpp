#include "render/pbr/pbr_shaders.h"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <string>
#include <utility>

#include "gfx/draw_list.h"
#include "render/gl/device_info.h"
#include "render/pbr/float_targets.h"
#include "render/pbr/frame_uniforms.h"

namespace hairpin::render {
namespace {

struct PbrRecipe {
  std::string_view vertex, fragment, variant;
};

/// They are in the order of `PbrProgram`.
constexpr auto pbr_recipes = std::to_array<PbrRecipe>({
    {"surface", "depth"},
    {"surface", "depth", "CUT_OUT"},
    {"surface", "standard"},
    {"surface", "foliage"},
    {"surface", "ground"},
    {"surface", "ground", "GROUND_MAP"},
    {"surface", "water"},
    {"surface", "authored"},
    {"surface", "particle", "PARTICLE"},
    {"surface", "probe"},
    {"scatter", "scatter"},
    {"scatter", "scatter", "STONES"},
    {"screen", "sky"},
    {"screen", "sky", "PROBE"},
    {"screen", "clouds"},
    {"screen", "occlusion"},
    {"screen", "shafts"},
    {"screen", "blur"},
    {"screen", "wet_reflections"},
    {"screen", "bloom"},
    {"screen", "bloom", "UPSAMPLE"},
    {"screen", "panning_blur"},
    {"screen", "depth_of_field", "PREFILTER"},
    {"screen", "depth_of_field"},
    {"screen", "adaptation"},
    {"screen", "tone_map"},
});
static_assert(pbr_recipes.size() == index_of(PbrProgram::tone_map) + 1);

std::string pbr_defines(std::string_view variant) {
  std::string text = "#define INSTANCED\n";
  if (!variant.empty()) text += fmt::format("#define {}\n", variant);
  for (const auto& [name, value] :
       {std::pair{"WIRE_RADIUS", gfx::wire_radius_m},
        {"THINNING_POWER", scatter_thinning_power},
        {"IMPOSTOR_DEPTH", gfx::impostor_depth_m},
        {"MORPH_MAX_RISE", gfx::TerrainMorph::max_m},
        {"MORPH_BLEND_DISTANCE", gfx::TerrainMorph::blend_m},
        {"GROUND_MAP_HALF_WIDTH", gfx::GroundMap::half_width_m},
        {"FAR_PLANE", gfx::Camera::far_m},
        // Without anisotropic filtering, ground that is seen at a low angle would be a blur.
        {"DETAIL_LOD_BIAS", has_anisotropic_filtering() ? 0 : -1.2F}})
    text += fmt::format("#define {} {:f}\n", name, value);
  text += fmt::format("#define MAX_CASCADES {}\n#define MAX_LAMPS {}\n", max_cascades, max_lamps);
  for (const auto& [name, grain] : {std::pair{"MUD", gfx::Grain::mud},
                                    {"TARMAC", gfx::Grain::tarmac},
                                    {"SNOW", gfx::Grain::snow},
                                    {"ROCK", gfx::Grain::rock},
                                    {"WEATHERED", gfx::Grain::weathered},
                                    {"MOULDED", gfx::Grain::moulded},
                                    {"FABRIC", gfx::Grain::fabric},
                                    {"CARBON", gfx::Grain::carbon},
                                    {"WHEEL", gfx::Grain::wheel}})
    text += fmt::format("#define IS_{} (grain == {})\n", name, index_of(grain));
  for (const PbrFlag flag : all_of<PbrFlag>())
    text +=
        fmt::format("#define {} ((draw_flags & {}) != 0)\n", name_of(flag), 1 << index_of(flag));
  return text;
}

GlProgram::Files with_libraries(const GlProgram::Files& own) {
  GlProgram::Files files{"pbr/frame.glsl", "pbr/sky.glsl", "pbr/clouds.glsl", "pbr/shadows.glsl",
                         "pbr/lamps.glsl"};
  files.insert(files.end(), own.begin(), own.end());
  return files;
}

/// The result borrows both names.
GlProgram::Files fragment_files(std::string_view inputs, std::string_view main) {
  GlProgram::Files files{"pbr/screen.glsl", "pbr/lighting.glsl", "pbr/layers.glsl", inputs};
  if (main == "pbr/standard.frag") files.emplace_back("pbr/car_surfaces.glsl");
  files.push_back(main);
  return files;
}

}  // namespace

PbrShader::PbrShader(std::string_view vertex, std::string_view fragment, std::string_view variant)
    : program(pbr_defines(variant),
              with_libraries({"common/attributes.glsl", fmt::format("pbr/{}.vert", vertex)}),
              with_libraries(fragment_files(fmt::format("pbr/{}_inputs.glsl", vertex),
                                            fmt::format("pbr/{}.frag", fragment)))),
      transform(program.uniform("transform")),
      draw_flags(program.uniform("draw_flags")),
      material(program.uniform("material")),
      grain(program.uniform("grain")),
      dirt(program.uniform("dirt")),
      parameters(program.uniform("parameters")) {
  if (const GLuint block = glGetUniformBlockIndex(program, "Frame"); block != GL_INVALID_INDEX)
    glUniformBlockBinding(program, block, pbr_uniforms_binding);
  for (const TextureUnit unit : all_of<TextureUnit>())
    glUniform1i(program.uniform(names_of<TextureUnit>[index_of(unit)]), static_cast<GLint>(unit));
}

PbrShaders::PbrShaders() {
  for (const auto& [vertex, fragment, variant] : pbr_recipes)
    shaders_.emplace_back(vertex, fragment, variant);
}

const PbrShader& PbrShaders::use(PbrProgram program) const {
  const PbrShader& shader = shaders_[index_of(program)];
  glUseProgram(shader.program);
  return shader;
}

void PbrShaders::fill(PbrProgram program, FrameStats& stats, glm::vec4 parameters) const {
  fill(use(program), parameters);
  stats.count_draw(3);
}

void PbrShaders::fill(const PbrShader& shader, glm::vec4 parameters) const {
  glUniform4fv(shader.parameters, 1, glm::value_ptr(parameters));
  glDisable(GL_CULL_FACE);
  glBindVertexArray(no_vertices_);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace hairpin::render
