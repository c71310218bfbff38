#pragma once

#include "gfx/image.h"
#include "render/gl/api.h"
#include "render/gl/object.h"

namespace hairpin::render {

/// An off-screen framebuffer with colour and depth.
class ColourTarget {
 public:
  ColourTarget(int width, int height);

  [[nodiscard]] GLuint framebuffer() const { return framebuffer_; }
  [[nodiscard]] bool has_size(int width, int height) const {
    return width == width_ && height == height_;
  }
  /// Stretches the picture over a framebuffer of this size.
  void copy_to(GLuint framebuffer, int width, int height) const;
  [[nodiscard]] gfx::Image read() const;

 private:
  int width_, height_;
  GlFramebuffer framebuffer_;
  GlRenderbuffer colour_, depth_;
};

/// A square depth texture that is sampled with hardware comparison.
struct ShadowMap {
  explicit ShadowMap(int texels);

  GlFramebuffer framebuffer;
  GlTexture depths;
};

}  // namespace hairpin::render
