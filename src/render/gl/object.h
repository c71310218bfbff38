#pragma once

#include <utility>

#include "render/gl/api.h"

namespace hairpin::render {

/// Owns one OpenGL object, and converts to its name.
template <auto& Make, auto& Destroy>
class GlObject {
 public:
  GlObject() { Make(1, &name_); }
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  ~GlObject() { Destroy(1, &name_); }

  operator GLuint() const { return name_; }

 private:
  GLuint name_ = 0;
};

using GlBuffer = GlObject<glGenBuffers, glDeleteBuffers>;
using GlTexture = GlObject<glGenTextures, glDeleteTextures>;
using GlQuery = GlObject<glGenQueries, glDeleteQueries>;
using GlSampler = GlObject<glGenSamplers, glDeleteSamplers>;
using GlVertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;
using GlFramebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using GlRenderbuffer = GlObject<glGenRenderbuffers, glDeleteRenderbuffers>;

}  // namespace hairpin::render
