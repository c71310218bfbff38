#include "render/pbr/float_targets.h"

#include <algorithm>

#include "core/error.h"

namespace hairpin::render {
namespace {

[[noreturn]] void throw_unsupported(glm::ivec2 size) {
  throw Error("the graphics driver cannot draw a picture of {}x{} at this quality", size.x, size.y);
}

void set_clamped_filter(GLenum filter) {
  for (const GLenum size : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, size, filter);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
}

bool is_framebuffer_complete() {
  return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

}  // namespace

void bind_to_unit(TextureUnit unit, GLuint texture, GLenum kind) {
  glActiveTexture(GL_TEXTURE0 + index_of(unit));
  glBindTexture(kind, texture);
}

TextureTarget::TextureTarget(glm::ivec2 texels, GLenum format) : size(texels) {
  bind_to_unit(TextureUnit::source, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, GL_RGBA,
               format == GL_RGBA8 ? GL_UNSIGNED_BYTE : GL_HALF_FLOAT, nullptr);
  set_clamped_filter(GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  if (!is_framebuffer_complete()) throw_unsupported(size);
}

void TextureTarget::begin() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, size.x, size.y);
}

void TextureTarget::attach_depth(GLuint renderbuffer) const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, 0, GL_DEPTH_COMPONENT24, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, renderbuffer);
}

SceneTarget::SceneTarget(glm::ivec2 size, int samples) : resolved_(size), samples_(samples) {
  bind_to_unit(TextureUnit::source, resolved_depth_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size.x, size.y, 0, GL_DEPTH_COMPONENT,
               GL_UNSIGNED_INT, nullptr);
  set_clamped_filter(GL_NEAREST);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, resolved_depth_, 0);
  if (allocate()) return;
  samples_ = 0;
  if (!allocate()) throw_unsupported(size);
}

bool SceneTarget::allocate() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples_, format, size().x, size().y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  };
  attach(colour_, GL_RGBA16F, GL_COLOR_ATTACHMENT0);
  attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  return is_framebuffer_complete();
}

void SceneTarget::begin() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glViewport(0, 0, size().x, size().y);
}

void SceneTarget::resolve(GLbitfield buffer) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.framebuffer);
  glBlitFramebuffer(0, 0, size().x, size().y, 0, 0, size().x, size().y, buffer, GL_NEAREST);
}

void SceneTarget::bind_textures() const {
  bind_to_unit(TextureUnit::scene_colour, resolved_.texture);
  bind_to_unit(TextureUnit::scene_depth, resolved_depth_);
}

std::size_t SceneTarget::bytes() const {
  return resolved_.texels() * (float_texel_bytes + depth_texel_bytes) * (1 + std::max(samples_, 1));
}

}  // namespace hairpin::render
