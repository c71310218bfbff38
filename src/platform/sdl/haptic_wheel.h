#pragma once

#include <SDL.h>

#include <cstdint>
#include <memory>

#include "input/force_filter.h"

namespace hairpin::platform {

/// A wheel's motor, with a constant force, a spring and a damper.
class HapticWheel {
 public:
  /// Borrows the joystick. Returns null if it cannot give a constant force.
  [[nodiscard]] static std::unique_ptr<HapticWheel> open(SDL_Joystick* joystick);
  explicit HapticWheel(SDL_Haptic* haptic);
  HapticWheel(const HapticWheel&) = delete;
  ~HapticWheel();

  [[nodiscard]] bool has_spring() const { return spring_.id >= 0; }
  [[nodiscard]] bool has_damper() const { return damper_.id >= 0; }
  void send(const input::WheelForce& force);

 private:
  struct Effect {
    std::uint16_t type = 0;
    int id = -1;  ///< It is negative if the wheel lacks the effect.
    float level = 0;
    std::uint32_t started_at_ms = 0;
  };

  void set(Effect& effect, float level);

  SDL_Haptic* haptic_;
  Effect constant_{SDL_HAPTIC_CONSTANT}, spring_{SDL_HAPTIC_SPRING}, damper_{SDL_HAPTIC_DAMPER};
};

}  // namespace hairpin::platform
