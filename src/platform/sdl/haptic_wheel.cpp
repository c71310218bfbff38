#include "platform/sdl/haptic_wheel.h"

#include <cmath>
#include <mutex>

namespace hairpin::platform {
namespace {

/// Every effect expires after this long, so the wheel is released if the program is stopped.
constexpr std::uint32_t effect_duration_ms = 500, effect_renewed_ms = 200;

/// SDL keeps one list of haptic devices and does not lock it, and forces are sent from a thread.
std::recursive_mutex& haptics_mutex() {
  static std::recursive_mutex mutex;
  return mutex;
}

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

std::unique_ptr<HapticWheel> HapticWheel::open(SDL_Joystick* joystick) {
  const std::scoped_lock lock(haptics_mutex());
  SDL_Haptic* haptic =
      SDL_JoystickIsHaptic(joystick) == SDL_TRUE ? SDL_HapticOpenFromJoystick(joystick) : nullptr;
  if (haptic == nullptr) return nullptr;
  if ((SDL_HapticQuery(haptic) & SDL_HAPTIC_CONSTANT) == 0) {
    SDL_HapticClose(haptic);
    return nullptr;
  }
  auto wheel = std::make_unique<HapticWheel>(haptic);
  if (wheel->constant_.id < 0) wheel.reset();
  return wheel;
}

HapticWheel::HapticWheel(SDL_Haptic* haptic) : haptic_(haptic) {
  SDL_HapticSetAutocenter(haptic, 0);
  for (Effect* effect : {&constant_, &spring_, &damper_}) {
    SDL_HapticEffect description = effect_of(effect->type, 0);
    effect->id = SDL_HapticNewEffect(haptic, &description);
  }
}

HapticWheel::~HapticWheel() {
  const std::scoped_lock lock(haptics_mutex());
  SDL_HapticClose(haptic_);
}

void HapticWheel::set(Effect& effect, float level) {
  if (effect.id < 0) return;
  const bool was_off = effect.level == 0;
  if (level != effect.level) {
    SDL_HapticEffect description = effect_of(effect.type, level);
    if (SDL_HapticUpdateEffect(haptic_, effect.id, &description) != 0) return;
    effect.level = level;
  }
  // Some wheels click when an effect starts, so a running one is restarted only to renew it.
  if (level == 0 || (!was_off && SDL_GetTicks() - effect.started_at_ms < effect_renewed_ms)) return;
  effect.started_at_ms = SDL_GetTicks();
  SDL_HapticRunEffect(haptic_, effect.id, 1);
}

void HapticWheel::send(const input::WheelForce& force) {
  // Each change is a USB report, so the spring and damper change in steps and leave room for the
  // force.
  const auto coarse = [](float level) { return std::round(level * 50) / 50; };
  const std::scoped_lock lock(haptics_mutex());
  set(constant_, force.force);
  set(spring_, coarse(force.spring));
  set(damper_, coarse(force.damper));
}

}  // namespace hairpin::platform
