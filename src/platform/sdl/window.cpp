#include "platform/sdl/window.h"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <string_view>

#include "core/error.h"

namespace hairpin::platform {
namespace {

/// A stored size may come from a larger display than the current one.
std::pair<int, int> fitted_to_display(int width, int height) {
  SDL_Rect display{};
  if (SDL_GetDisplayBounds(0, &display) != 0) return {width, height};
  return {std::min(width, display.w), std::min(height, display.h)};
}

}  // namespace

bool Window::find_display() {
  // Without these variables, probing for Wayland only prints an error message.
  if (std::getenv("XDG_RUNTIME_DIR") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr)
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
  // With no display SDL falls back silently to a driver that shows nothing.
  if (const std::string_view driver = SDL_GetCurrentVideoDriver();
      driver == "offscreen" || driver == "dummy") {
    SDL_Quit();
    return false;
  }
  return true;
}

std::unique_ptr<Window> Window::open(int width, int height) {
  std::tie(width, height) = fitted_to_display(width, height);
  std::unique_ptr<Window> window(new Window(width, height));
  SDL_GL_SetSwapInterval(1);
  return window;
}

std::unique_ptr<Window> Window::offscreen(int width, int height) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  // Nothing polls for events here, so SDL must not intercept Ctrl-C.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
    throw Error("cannot draw without a window: {}", SDL_GetError());
  return std::unique_ptr<Window>(new Window(width, height));
}

Window::Window(int width, int height) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  // A multisampled framebuffer can only be resolved to one with exactly the same format.
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  window_ = SDL_CreateWindow(
      "Hairpin", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
      SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr) throw Error("OpenGL ES 3.0 is not available: {}", SDL_GetError());
}

Window::~Window() {
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
  SDL_Quit();
}

void Window::show() { SDL_ShowWindow(window_); }

void Window::set_mode(int width, int height, bool full_screen) {
  // The desktop's own mode is the only one that is sure to work.
  SDL_SetWindowFullscreen(window_, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  std::tie(width, height) = fitted_to_display(width, height);
  if (!full_screen) SDL_SetWindowSize(window_, width, height);
}

void Window::show_pointer(bool shown) { SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE); }

float Window::pixels_per_point() const {
  int width = 0;
  SDL_GetWindowSize(window_, &width, nullptr);
  return static_cast<float>(size().first) / std::max(width, 1);
}

std::pair<int, int> Window::size() const {
  int width = 0;
  int height = 0;
  SDL_GL_GetDrawableSize(window_, &width, &height);
  return {std::max(width, 1), std::max(height, 1)};
}

void Window::swap_buffers() { SDL_GL_SwapWindow(window_); }

}  // namespace hairpin::platform
