#include "platform/sdl/joystick.h"

#include <algorithm>

namespace hairpin::platform {
namespace {

/// Rumble expires after this long, so it stops if the game hangs.
constexpr std::uint32_t rumble_duration_ms = 500, rumble_renewed_ms = 200;
constexpr std::size_t buttons_per_hat = 4;

}  // namespace

std::unique_ptr<Joystick> Joystick::open(int device_index, const std::string& id, bool is_wheel) {
  SDL_Joystick* joystick = SDL_JoystickOpen(device_index);
  if (joystick == nullptr) return nullptr;
  // Some wheels report themselves as gamepads. Opening one as a gamepad would lose its pedals.
  const bool is_pad = SDL_IsGameController(device_index) == SDL_TRUE && !is_wheel &&
                      SDL_JoystickGetType(joystick) != SDL_JOYSTICK_TYPE_WHEEL;
  std::unique_ptr<HapticWheel> wheel = is_pad ? nullptr : HapticWheel::open(joystick);
  return std::unique_ptr<Joystick>(new Joystick(
      joystick, is_pad ? SDL_GameControllerOpen(device_index) : nullptr, std::move(wheel), id));
}

Joystick::Joystick(SDL_Joystick* joystick, SDL_GameController* pad,
                   std::unique_ptr<HapticWheel> wheel, const std::string& id)
    : state{.id = id, .name = id.substr(0, id.find(" (")), .is_pad = pad != nullptr},
      joystick_(joystick),
      pad_(pad),
      wheel_(std::move(wheel)) {
  if (pad != nullptr) {
    state.axes.assign(SDL_CONTROLLER_AXIS_MAX, 0.0F);
    state.held.resize(SDL_CONTROLLER_BUTTON_MAX);
  } else {
    const std::size_t buttons = std::max(SDL_JoystickNumButtons(joystick), 0);
    const std::size_t hats = std::max(SDL_JoystickNumHats(joystick), 0);
    state.axes.resize(std::max(SDL_JoystickNumAxes(joystick), 0));
    state.held.resize(buttons + hats * buttons_per_hat);
    if (hats > 0) state.first_hat = buttons;
  }
  begin_frame();
  state.has_force = wheel_ != nullptr;
  if (!wheel_) return;
  emulator_.emplace(!wheel_->has_spring(), !wheel_->has_damper());
  force_thread_.emplace([this](const input::WheelForce& force) { wheel_->send(force); });
}

Joystick::~Joystick() {
  apply_feedback({});
  force_thread_.reset();
  wheel_.reset();
  if (pad_ != nullptr) SDL_GameControllerClose(pad_);
  SDL_JoystickClose(joystick_);
}

void Joystick::begin_frame() { state.pressed.assign(state.held.size(), false); }

void Joystick::set_button(std::size_t button, bool down) {
  if (button >= state.held.size()) return;
  if (down && !state.held[button]) state.pressed[button] = true;
  state.held[button] = down;
}

void Joystick::set_axis(std::size_t axis, int position) {
  if (axis < state.axes.size())
    state.axes[axis] = std::max(static_cast<float>(position) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
}

void Joystick::take(const SDL_Event& event) {
  // No events arrive while the window lacks focus, so the stored axis positions become stale.
  if (event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                        event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED))
    std::ranges::fill(state.axes, state.is_pad ? std::optional(0.0F) : std::nullopt);
  const bool from_pad = event.type >= SDL_CONTROLLERAXISMOTION;
  if (from_pad != state.is_pad || event.jaxis.which != instance()) return;
  switch (event.type) {
    case SDL_CONTROLLERAXISMOTION: set_axis(event.caxis.axis, event.caxis.value); break;
    case SDL_JOYAXISMOTION: set_axis(event.jaxis.axis, event.jaxis.value); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set_button(event.cbutton.button, event.cbutton.state == SDL_PRESSED);
      break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
      set_button(event.jbutton.button, event.jbutton.state == SDL_PRESSED);
      break;
    case SDL_JOYHATMOTION:
      for (std::size_t way = 0; way < buttons_per_hat; ++way)
        set_button(state.first_hat.value_or(0) + event.jhat.hat * buttons_per_hat + way,
                   (event.jhat.value >> way & 1) != 0);
      break;
    default: break;
  }
}

void Joystick::apply_feedback(const input::Feedback& feedback) {
  if (force_thread_) {
    // Forces act on a wheel's first axis.
    force_thread_->submit(emulator_->fold(feedback,
                                          state.axes.empty() ? std::nullopt : state.axes[0],
                                          std::chrono::milliseconds(SDL_GetTicks64())));
    return;
  }
  const std::array rumble{static_cast<Uint16>(feedback.heavy_rumble * SDL_MAX_UINT16),
                          static_cast<Uint16>(feedback.light_rumble * SDL_MAX_UINT16)};
  // Updating a device can take milliseconds, so it is done only to change or renew the rumble.
  const bool is_off = rumble[0] == 0 && rumble[1] == 0;
  if (rumble == rumble_ && (is_off || SDL_GetTicks() - rumbled_at_ms_ < rumble_renewed_ms)) return;
  rumble_ = rumble;
  rumbled_at_ms_ = SDL_GetTicks();
  SDL_JoystickRumble(joystick_, rumble[0], rumble[1], rumble_duration_ms);
}

}  // namespace hairpin::platform
