#pragma once

#include <string_view>
#include <vector>

#include "render/gl/api.h"

namespace hairpin::render {

/// Owns a linked shader program.
class GlProgram {
 public:
  /// Paths within assets/shaders, whose text is joined in order.
  using Files = std::vector<std::string_view>;

  /// Builds the program and makes it current. Both stages begin with `defines`. Throws an Error if
  /// the driver refuses it.
  GlProgram(std::string_view defines, const Files& vertex, const Files& fragment);
  GlProgram(const GlProgram&) = delete;
  ~GlProgram() { glDeleteProgram(name_); }

  operator GLuint() const { return name_; }
  [[nodiscard]] GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

 private:
  GLuint name_ = glCreateProgram();
};

}  // namespace hairpin::render
