#include "platform/sdl/joystick.h"

#include <algorithm>

namespace hairpin::platform {
namespace {

/// Every effect expires after this long, so the wheel is released if the game hangs.
constexpr std::uint32_t effect_duration_ms = 500;
constexpr std::uint32_t effect_renewed_ms = 200;
constexpr std::array<std::uint16_t, 3> effect_types{SDL_HAPTIC_CONSTANT, SDL_HAPTIC_SPRING,
                                                    SDL_HAPTIC_DAMPER};
constexpr std::size_t buttons_per_hat = 4;

SDL_HapticEffect effect_of(std::uint16_t type, float fraction) {
  SDL_HapticEffect effect{};
  const auto level = static_cast<Sint16>(fraction * SDL_MAX_SINT16);
  const SDL_HapticDirection direction{SDL_HAPTIC_STEERING_AXIS, {}};
  if (type == SDL_HAPTIC_CONSTANT) {
    // SDL gives the direction that a force comes from, so the level is negated.
    effect.constant = {.type = type,
                       .direction = direction,
                       .length = effect_duration_ms,
                       .level = static_cast<Sint16>(-level)};
  } else {
    effect.condition = {.type = type,
                        .direction = direction,
                        .length = effect_duration_ms,
                        .right_sat{SDL_MAX_UINT16},
                        .left_sat{SDL_MAX_UINT16},
                        .right_coeff{level},
                        .left_coeff{level}};
  }
  return effect;
}

}  // namespace

std::unique_ptr<Joystick> Joystick::open(int device_index, const std::string& id) {
  SDL_Joystick* joystick = SDL_JoystickOpen(device_index);
  if (joystick == nullptr) return nullptr;
  // Some wheels report themselves as gamepads. Opening one as a gamepad would lose its pedals.
  const bool is_pad = SDL_IsGameController(device_index) == SDL_TRUE &&
                      SDL_JoystickGetType(joystick) != SDL_JOYSTICK_TYPE_WHEEL;
  return std::unique_ptr<Joystick>(
      new Joystick(joystick, is_pad ? SDL_GameControllerOpen(device_index) : nullptr, id));
}

Joystick::Joystick(SDL_Joystick* joystick, SDL_GameController* pad, const std::string& id)
    : state{.id = id, .name = id.substr(0, id.find(" (")), .is_pad = pad != nullptr},
      joystick_(joystick),
      pad_(pad) {
  if (pad != nullptr) {
    state.axes.assign(SDL_CONTROLLER_AXIS_MAX, 0.0F);
    state.held.resize(SDL_CONTROLLER_BUTTON_MAX);
  } else {
    const std::size_t buttons = std::max(SDL_JoystickNumButtons(joystick), 0);
    const std::size_t hats = std::max(SDL_JoystickNumHats(joystick), 0);
    state.axes.resize(std::max(SDL_JoystickNumAxes(joystick), 0));
    state.held.resize(buttons + hats * buttons_per_hat);
    if (hats > 0) state.first_hat = buttons;
    if (SDL_JoystickIsHaptic(joystick) == SDL_TRUE) haptic_ = SDL_HapticOpenFromJoystick(joystick);
  }
  begin_frame();
  if (haptic_ == nullptr) return;
  SDL_HapticSetAutocenter(haptic_, 0);
  std::ranges::transform(effect_types, effects_.begin(), [this](std::uint16_t type) {
    SDL_HapticEffect effect = effect_of(type, 0);
    return SDL_HapticNewEffect(haptic_, &effect);
  });
}

Joystick::~Joystick() {
  apply_feedback({});
  if (haptic_ != nullptr) SDL_HapticClose(haptic_);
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
  // Updating a device can take milliseconds, so it is done only to change or renew an effect.
  if (feedback == applied_ &&
      (feedback == input::Feedback() || SDL_GetTicks() - applied_at_ms_ < effect_renewed_ms))
    return;
  applied_ = feedback;
  applied_at_ms_ = SDL_GetTicks();
  if (effects_.front() < 0) {
    SDL_JoystickRumble(joystick_, static_cast<Uint16>(feedback.heavy_rumble * SDL_MAX_UINT16),
                       static_cast<Uint16>(feedback.light_rumble * SDL_MAX_UINT16),
                       effect_duration_ms);
    return;
  }
  const std::array levels{feedback.force, feedback.spring, feedback.damper};
  for (std::size_t index = 0; index < effects_.size(); ++index) {
    SDL_HapticEffect effect = effect_of(effect_types[index], levels[index]);
    if (effects_[index] >= 0 && SDL_HapticUpdateEffect(haptic_, effects_[index], &effect) == 0)
      SDL_HapticRunEffect(haptic_, effects_[index], 1);
  }
}

}  // namespace hairpin::platform
