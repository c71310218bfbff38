#pragma once

#include <memory>
#include <utility>

struct SDL_Window;

namespace hairpin {

/// An OpenGL ES 3.0 context, and the window that it draws in.
class Window {
 public:
  /// Says whether there is one. It changes the locale for a moment, so start no thread before.
  [[nodiscard]] static bool find_display();
  /// On the display that was found, and no larger than that. It is hidden until `reveal`.
  [[nodiscard]] static std::unique_ptr<Window> open(int width, int height);
  /// Needs no display, and shows nothing.
  [[nodiscard]] static std::unique_ptr<Window> offscreen(int width, int height);
  Window(const Window&) = delete;
  ~Window();

  void reveal();
  /// `width` and `height` are those of the window when it is not full screen.
  void set_mode(int width, int height, bool full_screen);
  static void show_pointer(bool shown);

  /// In pixels.
  [[nodiscard]] std::pair<int, int> size() const;
  /// Above 1 on a display of high density.
  [[nodiscard]] float pixels_per_point() const;
  void show_frame();

 private:
  Window(int width, int height);

  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace hairpin
