#include "render/gl/program.h"

#include <fmt/format.h>

#include <array>
#include <string>

#include "core/error.h"
#include "core/io/assets.h"
#include "render/gl/device_info.h"

namespace hairpin::render {
namespace {

void attach_stage(GLuint program, GLenum stage, std::string_view defines,
                  const GlProgram::Files& files) {
  std::string source =
      fmt::format("#version {}\n{}", is_core_profile() ? "330 core" : "300 es", defines);
  for (const std::string_view file : files)
    source += find_asset(fmt::format("shaders/{}", file)).bytes;
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == 0) {
    std::array<char, 512> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw Error("the graphics driver refused shaders/{}: {}", files.back(), log.data());
  }
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

}  // namespace

GlProgram::GlProgram(std::string_view defines, const Files& vertex, const Files& fragment) {
  attach_stage(name_, GL_VERTEX_SHADER, defines, vertex);
  attach_stage(name_, GL_FRAGMENT_SHADER, defines, fragment);
  glLinkProgram(name_);
  GLint linked = 0;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == 0) {
    // ANGLE compiles when it links, so this log has its errors.
    std::array<char, 512> log{};
    glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
    throw Error("the graphics driver could not link shaders/{}: {}", fragment.back(), log.data());
  }
  glUseProgram(name_);
}

}  // namespace hairpin::render
