#pragma once

#include <memory>
#include <utility>

struct SDL_Window;

namespace hairpin::platform {

/// A window with an OpenGL ES 3.0 context.
class Window {
 public:
  /// Returns whether there is a display. It briefly changes the locale, so call it before starting
  /// any thread.
  [[nodiscard]] static bool find_display();
  /// Opens a window on the display that was found, and no larger than it. It is hidden until
  /// `show`.
  [[nodiscard]] static std::unique_ptr<Window> open(int width, int height);
  /// Creates a context that needs no display and shows nothing.
  [[nodiscard]] static std::unique_ptr<Window> offscreen(int width, int height);
  Window(const Window&) = delete;
  ~Window();

  void show();
  /// `width` and `height` are those of the window when it is not full screen.
  void set_mode(int width, int height, bool full_screen);
  static void show_pointer(bool shown);

  /// Returns the size in pixels.
  [[nodiscard]] std::pair<int, int> size() const;
  /// This is above 1 on a high-density display.
  [[nodiscard]] float pixels_per_point() const;
  void swap_buffers();

 private:
  Window(int width, int height);

  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace hairpin::platform
