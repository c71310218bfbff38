#pragma once

#include <memory>
#include <utility>

#include "core/devices.h"

struct SDL_Window;

namespace hairpin {

/// An OpenGL ES 3.0 context, and the devices that go with it.
class Window {
 public:
  /// None if there is no display to open one on.
  [[nodiscard]] static std::unique_ptr<Window> open(int width, int height);
  /// Needs no display, and shows nothing.
  [[nodiscard]] static std::unique_ptr<Window> offscreen(int width, int height);

  Window(const Window&) = delete;
  ~Window();

  struct Happenings {
    DeviceState devices;
    bool closed = false;
    bool interrupted = false;  ///< The focus or the gamepad has gone.
  };
  [[nodiscard]] Happenings poll();

  /// In pixels.
  [[nodiscard]] std::pair<int, int> size() const;
  void show_frame();

 private:
  Window(int width, int height);

  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
  int pad_ = -1;  ///< The last gamepad that was plugged in or pressed.
};

}  // namespace hairpin
