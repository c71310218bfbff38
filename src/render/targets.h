#pragma once

#include <GLES3/gl3.h>

#include "core/image.h"
#include "render/gl_object.h"

namespace hairpin {

/// A picture with depth to draw into.
class ColourTarget {
 public:
  /// `samples` is 0 for no multisampling.
  ColourTarget(int width, int height, int samples);

  [[nodiscard]] GLuint framebuffer() const { return framebuffer_; }
  [[nodiscard]] bool is(int width, int height) const {
    return width == width_ && height == height_;
  }
  void copy_to(GLuint framebuffer) const;
  /// Only without multisampling.
  [[nodiscard]] Image read() const;

 private:
  int width_, height_;
  GlFramebuffer framebuffer_;
  GlRenderbuffer colour_, depth_;
};

/// The depths that the sun sees.
struct ShadowTarget {
  explicit ShadowTarget(int texels);

  GlFramebuffer framebuffer;
  GlTexture depths;
};

}  // namespace hairpin
