#include "render/basic/surface_shaders.h"

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <utility>

#include "gfx/model.h"
#include "gfx/terrain_morph.h"

namespace hairpin::render {
namespace {

constexpr std::array draw_flag_names{std::pair{&DrawFlags::ramp, "RAMP"},
                                     std::pair{&DrawFlags::baked, "BAKED"},
                                     std::pair{&DrawFlags::foliage, "FOLIAGE"},
                                     std::pair{&DrawFlags::alpha_blend, "ALPHA_BLEND"},
                                     std::pair{&DrawFlags::additive, "ADDITIVE"},
                                     std::pair{&DrawFlags::fogged, "FOGGED"},
                                     std::pair{&DrawFlags::shadowed, "SHADOWED"},
                                     std::pair{&DrawFlags::billboard, "BILLBOARD"},
                                     std::pair{&DrawFlags::at_far_plane, "AT_FAR_PLANE"},
                                     std::pair{&DrawFlags::wire, "WIRE"},
                                     std::pair{&DrawFlags::terrain_morph, "TERRAIN_MORPH"},
                                     std::pair{&DrawFlags::cheer, "CHEER"}};

std::string defines_for(const ShaderKey& key) {
  std::string text = fmt::format("#define {}\n", name_of(key.program));
  for (const auto& [on, name] : {std::pair{key.alpha_test, "ALPHA_TEST"},
                                 {key.pixel_shadows, "PIXEL_SHADOWS"},
                                 {key.instanced, "INSTANCED"}}) {
    if (on) text += fmt::format("#define {}\n", name);
  }
  for (const auto& [name, value] : {std::pair{"GROUND_MACRO_SCALE", gfx::ground_macro_scale},
                                    {"WIRE_RADIUS", gfx::wire_radius_m},
                                    {"MORPH_MAX_RISE", gfx::TerrainMorph::max_m},
                                    {"MORPH_BLEND_DISTANCE", gfx::TerrainMorph::blend_m}})
    text += fmt::format("#define {} {:f}\n", name, value);
  for (std::size_t bit = 0; bit < draw_flag_names.size(); ++bit)
    text +=
        fmt::format("#define {} ((draw_flags & {}) != 0)\n", draw_flag_names[bit].second, 1 << bit);
  return text;
}

}  // namespace

GLint DrawFlags::bits() const {
  GLint bits = 0;
  for (std::size_t bit = 0; bit < draw_flag_names.size(); ++bit)
    bits |= this->*draw_flag_names[bit].first ? 1 << bit : 0;
  return bits;
}

SurfaceShader::SurfaceShader(const ShaderKey& key)
    : program(defines_for(key),
              {"basic/frame.glsl", "common/attributes.glsl", "basic/surface.vert"},
              {"basic/frame.glsl", "basic/surface.frag"}),
      draw_flags(program.uniform("draw_flags")),
      transform(program.uniform("transform")),
      object_sun(program.uniform("object_sun")),
      dirt(program.uniform("dirt")),
      alpha_cutoff(program.uniform("alpha_cutoff")) {
  glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Frame"), frame_uniforms_binding);
  glUniform1i(program.uniform("albedo"), albedo_unit);
  glUniform1i(program.uniform("shadow_map"), shadow_map_unit);
}

}  // namespace hairpin::render
