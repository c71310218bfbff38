#pragma once

#include <span>

#include "gfx/camera.h"
#include "render/gl/api.h"

// Short sequences of OpenGL calls that every pass needs.

namespace hairpin::render {

inline constexpr GLenum texture_max_anisotropy = 0x84FE;

inline void set_gl_capability(GLenum capability, bool on) {
  (on ? glEnable : glDisable)(capability);
}

/// Binds a buffer and replaces its contents, for data that changes in every frame.
template <class Item>
void stream_to_buffer(GLenum target, GLuint buffer, std::span<const Item> items) {
  glBindBuffer(target, buffer);
  glBufferData(target, items.size_bytes(), items.data(), GL_STREAM_DRAW);
}

/// OpenGL counts rows from the bottom of the frame, and a `Viewport` from the top.
[[nodiscard]] inline int bottom_row(const gfx::Viewport& viewport, int frame_height) {
  return frame_height - viewport.y - viewport.height;
}

inline void set_gl_viewport(const gfx::Viewport& viewport, int frame_height) {
  glViewport(viewport.x, bottom_row(viewport, frame_height), viewport.width, viewport.height);
}

}  // namespace hairpin::render
