#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

struct SDL_Window;

namespace hairpin::platform {

struct VideoMode {
  int width = 0, height = 0;  ///< These apply while the window is not full screen.
  bool full_screen = false;
  int display = 0;  ///< The first display stands in for one that is not connected.
  bool vsync = true;

  friend bool operator==(const VideoMode&, const VideoMode&) = default;
};

/// A window with an OpenGL 3.3 core or OpenGL ES 3.0 context, whichever the driver offers.
class Window {
 public:
  /// Returns whether there is a display. It briefly changes the locale, so call it before starting
  /// any thread.
  [[nodiscard]] static bool find_display();
  /// Opens a window that is no larger than its display. It is hidden until `show`.
  [[nodiscard]] static std::unique_ptr<Window> open(const VideoMode& mode);
  /// Creates a context that shows nothing. On Linux it needs no display.
  [[nodiscard]] static std::unique_ptr<Window> offscreen(int width, int height);
  Window(const Window&) = delete;
  ~Window();

  /// Looks up a function of the current context. Returns null if there is none of that name.
  [[nodiscard]] static void* gl_function(const char* name);
  [[nodiscard]] static std::vector<std::string> display_names();
  /// Shows a message box, if there is a display, and waits until it is closed.
  static void show_error(const std::string& text);

  void show();
  void set_mode(const VideoMode& mode);
  static void show_pointer(bool shown);

  /// Returns the size in pixels.
  [[nodiscard]] std::pair<int, int> size() const;
  /// This is above 1 on a high-density display.
  [[nodiscard]] float pixels_per_point() const;
  [[nodiscard]] bool is_minimised() const;
  [[nodiscard]] int refresh_hz() const;
  /// Returns false if vsync is off, or the driver refused it.
  [[nodiscard]] bool has_vsync() const { return has_vsync_; }
  void swap_buffers();

 private:
  explicit Window(const VideoMode& mode);
  [[nodiscard]] bool create(bool is_core_profile);
  void set_vsync(bool on);

  VideoMode mode_;
  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
  bool has_vsync_ = false;
};

}  // namespace hairpin::platform
