#pragma once

#include <memory>

#include "platform/sdl/window.h"
#include "render/native/gl_loader.h"

namespace hairpin::app {

/// Returns a context for drawing pictures that are not shown. Its size matters only to `present`.
[[nodiscard]] inline std::unique_ptr<platform::Window> open_offscreen(int width = 16,
                                                                      int height = 16) {
  auto window = platform::Window::offscreen(width, height);
  render::load_gl_functions(platform::Window::gl_function);
  return window;
}

}  // namespace hairpin::app
