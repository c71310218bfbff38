#include "render/shaders.h"

#include <fmt/format.h>

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "core/assets.h"
#include "core/error.h"
#include "core/model.h"
#include "core/names.h"
#include "core/rising.h"

namespace hairpin {
namespace {

constexpr std::array manner_flags{std::pair{&Manner::ramp, "RAMP"},
                                  std::pair{&Manner::baked, "BAKED"},
                                  std::pair{&Manner::leafy, "LEAFY"},
                                  std::pair{&Manner::see_through, "SEE_THROUGH"},
                                  std::pair{&Manner::added, "ADDED"},
                                  std::pair{&Manner::fogged, "FOGGED"},
                                  std::pair{&Manner::shadowed, "SHADOWED"},
                                  std::pair{&Manner::billboard, "BILLBOARD"},
                                  std::pair{&Manner::behind_all, "BEHIND_ALL"},
                                  std::pair{&Manner::wire, "WIRE"},
                                  std::pair{&Manner::rises, "RISES"},
                                  std::pair{&Manner::lively, "LIVELY"}};

std::string defines_for(const ShaderKey& key) {
  std::string text = fmt::format("#version 300 es\n#define {}\n", name_of(key.program));
  for (const auto& [on, name] : {std::pair{key.cut_out, "CUT_OUT"},
                                 {key.pixel_shadows, "PIXEL_SHADOWS"},
                                 {key.multisampled, "MULTISAMPLED"},
                                 {key.copies, "COPIES"},
                                 {key.fine, "FINE"}}) {
    if (on) text += fmt::format("#define {}\n", name);
  }
  for (const auto& [name, value] : {std::pair{"REPEATS_FROM_AFAR", ground_repeats_from_afar},
                                    {"WIRE_RADIUS", wire_radius_m},
                                    {"RISES_MOST", Rising::most_m},
                                    {"RISES_OVER", Rising::over_m}})
    text += fmt::format("#define {} {:f}\n", name, value);
  for (std::size_t bit = 0; bit < manner_flags.size(); ++bit)
    text += fmt::format("#define {} ((manner & {}) != 0)\n", manner_flags[bit].second, 1 << bit);
  return text;
}

void attach_stage(GLuint program, GLenum stage, const std::string& defines, std::string_view file) {
  const std::string source = fmt::format("{}{}{}", defines, find_asset("shaders/frame.glsl").bytes,
                                         find_asset(file).bytes);
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == 0) {
    std::array<char, 512> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw Error("the graphics driver refused {}: {}", file, log.data());
  }
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

Shader build_shader(const ShaderKey& key) {
  const GLuint program = glCreateProgram();
  const std::string defines = defines_for(key);
  attach_stage(program, GL_VERTEX_SHADER, defines, "shaders/surface.vert");
  attach_stage(program, GL_FRAGMENT_SHADER, defines, "shaders/surface.frag");
  glLinkProgram(program);
  GLint linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == 0) throw Error("the graphics driver could not link a shader");
  glUseProgram(program);
  glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Frame"), 0);
  glUniform1i(glGetUniformLocation(program, "picture"), picture_unit);
  glUniform1i(glGetUniformLocation(program, "shadows"), shadows_unit);
  return {program,
          glGetUniformLocation(program, "manner"),
          glGetUniformLocation(program, "transform"),
          glGetUniformLocation(program, "sun_share"),
          glGetUniformLocation(program, "dirt"),
          glGetUniformLocation(program, "least_alpha")};
}

}  // namespace

GLint Manner::bits() const {
  GLint bits = 0;
  for (std::size_t bit = 0; bit < manner_flags.size(); ++bit)
    bits |= this->*manner_flags[bit].first ? 1 << bit : 0;
  return bits;
}

ShaderCache::~ShaderCache() {
  for (const auto& [key, shader] : shaders_) glDeleteProgram(shader.program);
}

const Shader& ShaderCache::operator[](const ShaderKey& key) {
  const auto found = shaders_.find(key);
  return found != shaders_.end() ? found->second
                                 : shaders_.emplace(key, build_shader(key)).first->second;
}

}  // namespace hairpin
