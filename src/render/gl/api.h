#pragma once

#include <GLES3/gl3.h>

// The renderer uses only what OpenGL 3.3 core, OpenGL ES 3.0 and WebGL 2 share. A function that is
// missing from this list fails to link.
// clang-format off
#define HAIRPIN_GL_FUNCTIONS(X) \
  X(glActiveTexture) X(glAttachShader) X(glBeginQuery) X(glBindBuffer) X(glBindBufferBase) \
  X(glBindFramebuffer) X(glBindRenderbuffer) X(glBindSampler) X(glBindTexture) \
  X(glBindVertexArray) X(glBlendColor) X(glBlendFunc) X(glBlitFramebuffer) X(glBufferData) \
  X(glCheckFramebufferStatus) X(glClear) X(glClearColor) X(glColorMask) X(glCompileShader) \
  X(glCreateProgram) X(glCreateShader) X(glDeleteBuffers) X(glDeleteFramebuffers) \
  X(glDeleteProgram) X(glDeleteQueries) X(glDeleteRenderbuffers) X(glDeleteSamplers) \
  X(glDeleteShader) X(glDeleteTextures) X(glDeleteVertexArrays) X(glDepthFunc) X(glDepthMask) \
  X(glDisable) X(glDrawArrays) X(glDrawBuffers) X(glDrawElements) X(glDrawElementsInstanced) \
  X(glEnable) X(glEnableVertexAttribArray) X(glEndQuery) X(glFinish) X(glFramebufferRenderbuffer) \
  X(glFramebufferTexture2D) X(glFrontFace) X(glGenBuffers) X(glGenFramebuffers) X(glGenQueries) \
  X(glGenRenderbuffers) X(glGenSamplers) X(glGenTextures) X(glGenVertexArrays) X(glGenerateMipmap) \
  X(glGetIntegerv) X(glGetProgramInfoLog) X(glGetProgramiv) X(glGetQueryObjectuiv) \
  X(glGetShaderInfoLog) X(glGetShaderiv) X(glGetString) X(glGetStringi) X(glGetUniformBlockIndex) \
  X(glGetUniformLocation) X(glLinkProgram) X(glPolygonOffset) X(glReadBuffer) X(glReadPixels) \
  X(glRenderbufferStorageMultisample) X(glSamplerParameteri) X(glScissor) X(glShaderSource) \
  X(glTexImage2D) X(glTexParameterf) X(glTexParameteri) X(glUniform1f) X(glUniform1i) \
  X(glUniform4fv) X(glUniformBlockBinding) X(glUniformMatrix4fv) X(glUseProgram) \
  X(glVertexAttribDivisor) X(glVertexAttribPointer) X(glViewport)
// clang-format on

#ifndef __EMSCRIPTEN__
namespace hairpin::render {

// These pointers hide the header's declarations. `load_gl_functions` sets them.
#define HAIRPIN_DECLARE_GL_FUNCTION(name) inline decltype(&::name) name;  // NOLINT
HAIRPIN_GL_FUNCTIONS(HAIRPIN_DECLARE_GL_FUNCTION)
#undef HAIRPIN_DECLARE_GL_FUNCTION

}  // namespace hairpin::render
#endif
