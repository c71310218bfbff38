#include "render/gl/render_targets.h"

#include "core/error.h"

namespace hairpin::render {

ColourTarget::ColourTarget(int width, int height) : width_(width), height_(height) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 0, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  };
  attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Error("the graphics driver cannot draw a picture of {}x{}", width, height);
  }
}

void ColourTarget::copy_to(GLuint framebuffer, int width, int height) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
  glBlitFramebuffer(0, 0, width_, height_, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                    has_size(width, height) ? GL_NEAREST : GL_LINEAR);
}

gfx::Image ColourTarget::read() const {
  gfx::Image image = gfx::Image::filled(width_, height_, {});
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  for (int y = 0; y < height_; ++y)
    glReadPixels(0, height_ - 1 - y, width_, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
  for (Rgba& pixel : image.pixels) pixel.a = 255;
  return image;
}

ShadowMap::ShadowMap(int texels) {
  glBindTexture(GL_TEXTURE_2D, depths);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, texels, texels, 0, GL_DEPTH_COMPONENT,
               GL_UNSIGNED_SHORT, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths, 0);
  // In OpenGL 3.3, a framebuffer is incomplete while it names a colour buffer that it lacks.
  constexpr GLenum no_colour = GL_NONE;
  glDrawBuffers(1, &no_colour);
  glReadBuffer(no_colour);
}

}  // namespace hairpin::render
