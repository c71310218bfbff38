#include "platform/window.h"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <string_view>

#include "core/error.h"

namespace hairpin {
namespace {

constexpr std::array key_places{
    SDL_SCANCODE_LEFT,        SDL_SCANCODE_RIGHT,    SDL_SCANCODE_UP,
    SDL_SCANCODE_DOWN,        SDL_SCANCODE_SPACE,    SDL_SCANCODE_RIGHTBRACKET,
    SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_B,        SDL_SCANCODE_C,
    SDL_SCANCODE_R,           SDL_SCANCODE_Q,        SDL_SCANCODE_ESCAPE,
    SDL_SCANCODE_RETURN,      SDL_SCANCODE_BACKSPACE};
constexpr std::array pad_places{SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                SDL_CONTROLLER_BUTTON_A,
                                SDL_CONTROLLER_BUTTON_B,
                                SDL_CONTROLLER_BUTTON_X,
                                SDL_CONTROLLER_BUTTON_Y,
                                SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                SDL_CONTROLLER_BUTTON_START,
                                SDL_CONTROLLER_BUTTON_BACK};
static_assert(key_places.size() == index_of(Button::pad_left) &&
              key_places.size() + pad_places.size() == DeviceState::Buttons().size());

void note_press(DeviceState::Buttons& pressed, const auto& places, int place, Button first) {
  const auto found = std::ranges::find(places, place);
  if (found != places.end()) pressed.set(index_of(first) + (found - places.begin()));
}

void read_held(DeviceState& devices, SDL_GameController* pad) {
  const Uint8* keys = SDL_GetKeyboardState(nullptr);
  for (std::size_t key = 0; key < key_places.size(); ++key)
    devices.held[key] = keys[key_places[key]] != 0;
  if (pad == nullptr) return;
  for (std::size_t button = 0; button < pad_places.size(); ++button) {
    devices.held[key_places.size() + button] =
        SDL_GameControllerGetButton(pad, pad_places[button]) != 0;
  }
  const auto axis = [pad](SDL_GameControllerAxis which) {
    return static_cast<float>(SDL_GameControllerGetAxis(pad, which)) / SDL_JOYSTICK_AXIS_MAX;
  };
  devices.stick = axis(SDL_CONTROLLER_AXIS_LEFTX);
  devices.right_trigger = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
  devices.left_trigger = axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
}

}  // namespace

std::unique_ptr<Window> Window::open(int width, int height) {
  // Without these, looking for Wayland only prints a complaint of its own.
  if (std::getenv("XDG_RUNTIME_DIR") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr)
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return nullptr;
  // With no display SDL falls back silently to a driver that shows nothing.
  if (const std::string_view driver = SDL_GetCurrentVideoDriver();
      driver == "offscreen" || driver == "dummy") {
    SDL_Quit();
    return nullptr;
  }
  std::unique_ptr<Window> window(new Window(width, height));
  SDL_GL_SetSwapInterval(1);
  SDL_ShowCursor(SDL_DISABLE);
  return window;
}

std::unique_ptr<Window> Window::offscreen(int width, int height) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  // Nothing polls for events here, so Ctrl-C must keep its usual meaning.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
    throw Error("cannot draw without a window: {}", SDL_GetError());
  return std::unique_ptr<Window>(new Window(width, height));
}

Window::Window(int width, int height) {
  // The keyboard still works if this fails.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  // A multisampled picture can only be copied to one of the very same format.
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  window_ =
      SDL_CreateWindow("Hairpin", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr) throw Error("OpenGL ES 3.0 is not available: {}", SDL_GetError());
}

Window::~Window() {
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
  SDL_Quit();
}

Window::Happenings Window::poll() {
  Happenings happened;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    switch (event.type) {
      case SDL_QUIT: happened.closed = true; break;
      case SDL_WINDOWEVENT:
        happened.interrupted |= event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        break;
      case SDL_KEYDOWN:
        if (event.key.repeat != 0) break;
        note_press(happened.devices.pressed, key_places, event.key.keysym.scancode, Button::left);
        if (event.key.keysym.scancode == SDL_SCANCODE_F11) {
          SDL_SetWindowFullscreen(window_,
                                  ~SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN_DESKTOP);
        }
        break;
      case SDL_CONTROLLERBUTTONDOWN:
        pad_ = event.cbutton.which;
        note_press(happened.devices.pressed, pad_places, event.cbutton.button, Button::pad_left);
        break;
      case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event.cdevice.which);
        pad_ = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
        break;
      case SDL_CONTROLLERDEVICEREMOVED:
        happened.interrupted |= event.cdevice.which == pad_;
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        break;
      default: break;
    }
  }
  read_held(happened.devices, SDL_GameControllerFromInstanceID(pad_));
  return happened;
}

std::pair<int, int> Window::size() const {
  int width = 0;
  int height = 0;
  SDL_GL_GetDrawableSize(window_, &width, &height);
  return {std::max(width, 1), std::max(height, 1)};
}

void Window::show_frame() { SDL_GL_SwapWindow(window_); }

}  // namespace hairpin
