#include "platform/sdl/window.h"

#include <SDL.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <tuple>

#include "core/error.h"

namespace hairpin::platform {
namespace {

#ifdef __linux__
constexpr bool is_linux = true;
#else
constexpr bool is_linux = false;
#endif

int connected_display(int display) { return display < SDL_GetNumVideoDisplays() ? display : 0; }

/// A stored size may come from a larger display than the current one. The window must also leave
/// room for a taskbar and its own title bar, or it could not be moved.
std::pair<int, int> fitted_size(const VideoMode& mode) {
  constexpr int title_bar_points = 32;
  SDL_Rect display{}, usable{};
  if (SDL_GetDisplayBounds(connected_display(mode.display), &display) != 0 ||
      SDL_GetDisplayUsableBounds(connected_display(mode.display), &usable) != 0)
    return {mode.width, mode.height};
  // The window is centred, so the same margin is left above and below.
  const int margin = usable.h == display.h ? 0 : std::max(display.h - usable.h, title_bar_points);
  return {std::min(mode.width, display.w), std::min(mode.height, display.h - 2 * margin)};
}

int centred_on(int display) {
  return static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(connected_display(display)));
}

/// Many Windows drivers and all of macOS's lack OpenGL ES, and small Linux machines lack 3.3.
bool prefers_core_profile() {
  const char* const chosen = std::getenv("HAIRPIN_OPENGL");
  return chosen == nullptr ? !is_linux : std::string_view(chosen) == "core";
}

}  // namespace

bool Window::find_display() {
  // Without these variables, probing for Wayland only prints an error message.
  if (is_linux && std::getenv("XDG_RUNTIME_DIR") == nullptr &&
      std::getenv("WAYLAND_DISPLAY") == nullptr)
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
  // Windows then gives the display's real pixels, and sizes windows by its scale, as macOS does.
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
  // With no display SDL falls back silently to a driver that shows nothing.
  if (const std::string_view driver = SDL_GetCurrentVideoDriver();
      driver == "offscreen" || driver == "dummy") {
    SDL_Quit();
    return false;
  }
  return true;
}

std::unique_ptr<Window> Window::open(const VideoMode& mode) {
  VideoMode fitted = mode;
  std::tie(fitted.width, fitted.height) = fitted_size(mode);
  std::unique_ptr<Window> window(new Window(fitted));
  window->mode_ = mode;
  window->mode_.full_screen = false;
  window->set_vsync(mode.vsync);
  return window;
}

std::unique_ptr<Window> Window::offscreen(int width, int height) {
  // SDL's offscreen driver needs EGL. Other systems use a window that is never shown.
  if (is_linux) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_MAC_BACKGROUND_APP, "1");
  // Nothing polls for events here, so SDL must not intercept Ctrl-C.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
    throw Error("cannot draw without a window: {}", SDL_GetError());
  return std::unique_ptr<Window>(new Window({width, height}));
}

Window::Window(const VideoMode& mode) : mode_(mode) {
  if (create(prefers_core_profile())) return;
  const std::string cause = SDL_GetError();
  if (!create(!prefers_core_profile()))
    throw Error("the graphics driver offers neither OpenGL 3.3 nor OpenGL ES 3.0: {}", cause);
}

bool Window::create(bool is_core_profile) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      is_core_profile ? SDL_GL_CONTEXT_PROFILE_CORE : SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_core_profile ? 3 : 0);
  // macOS has only forward-compatible core contexts.
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS,
                      is_core_profile ? SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG : 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  // A multisampled framebuffer can only be resolved to one with exactly the same format.
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  window_ = SDL_CreateWindow(
      "Hairpin", centred_on(mode_.display), centred_on(mode_.display), mode_.width, mode_.height,
      SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ == nullptr) return false;
  context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr) SDL_DestroyWindow(std::exchange(window_, nullptr));
  return context_ != nullptr;
}

Window::~Window() {
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
  SDL_Quit();
}

void* Window::gl_function(const char* name) { return SDL_GL_GetProcAddress(name); }

std::vector<std::string> Window::display_names() {
  std::vector<std::string> names;
  for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
    const char* name = SDL_GetDisplayName(display);
    names.emplace_back(name == nullptr ? "" : name);
  }
  return names;
}

void Window::show_error(const std::string& text) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Hairpin", text.c_str(), nullptr);
}

void Window::show() { SDL_ShowWindow(window_); }

void Window::set_vsync(bool on) { has_vsync_ = SDL_GL_SetSwapInterval(on ? 1 : 0) == 0 && on; }

void Window::set_mode(const VideoMode& mode) {
  const VideoMode old = std::exchange(mode_, mode);
  if (mode == old) return;
  const bool moves = mode.display != old.display;
  const bool resizes = mode.width != old.width || mode.height != old.height;
  // A full-screen window cannot be moved.
  if (moves || !mode.full_screen) SDL_SetWindowFullscreen(window_, 0);
  if (!mode.full_screen && (resizes || old.full_screen)) {
    const auto [width, height] = fitted_size(mode);
    SDL_SetWindowSize(window_, width, height);
  }
  if (moves) SDL_SetWindowPosition(window_, centred_on(mode.display), centred_on(mode.display));
  // A borderless window in the desktop's own mode always works, and is quick to switch away from.
  if (mode.full_screen) SDL_SetWindowFullscreen(window_, SDL_WINDOW_FULLSCREEN_DESKTOP);
  set_vsync(mode.vsync);
}

bool Window::is_minimised() const {
  return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0;
}

int Window::refresh_hz() const {
  constexpr int usual_hz = 60;
  SDL_DisplayMode display{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_), &display);
  return display.refresh_rate > 0 ? display.refresh_rate : usual_hz;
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
