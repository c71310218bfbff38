#pragma once

#include <cstdint>
#include <optional>

#include "core/vector.h"

namespace hairpin {

/// What a wall does to a car that meets it.
struct WallKind {
  enum class Effect : std::uint8_t {
    none,
    recover,
    recover_later,  ///< A second after crossing.
    jolt,           ///< Shakes the wheels and slows the car while it is astride.
  };

  bool solid = true;
  Fixed bounce;    ///< The share of the speed into it that comes back.
  Fixed friction;  ///< The share of the speed along it that each step of contact takes.
  bool sparks = false;
  Effect effect = Effect::none;

  friend constexpr bool operator==(const WallKind&, const WallKind&) = default;
  static auto fields(auto& self) {
    return std::tie(self.solid, self.bounce, self.friction, self.sparks, self.effect);
  }
};

/// Our own stages' walls, with the figures of the CMR2 types that they resemble.
namespace wall_kinds {
inline constexpr WallKind guard_rail{.friction = 0.01_fx, .sparks = true};
inline constexpr WallKind stone{.friction = 0.045_fx, .sparks = true};
inline constexpr WallKind timber{.friction = 0.02_fx};
inline constexpr WallKind bank{.friction = 0.05_fx};
inline constexpr WallKind tyres{.bounce = 0.3_fx, .friction = 0.03_fx};
inline constexpr WallKind kerb{.solid = false, .effect = WallKind::Effect::jolt};
inline constexpr WallKind out_of_bounds{.solid = false, .effect = WallKind::Effect::recover};
}  // namespace wall_kinds

/// An upright face with no thickness.
struct Wall {
  Vec2 a, b;
  Vec2 normal;  ///< A unit vector towards the side that cars drive on.
  Fixed bottom_m, top_m;
  bool two_sided = false;
  /// The outward direction of an end that only resists motion against that direction.
  std::optional<Vec2> cap_a, cap_b;
  WallKind kind;

  static auto fields(auto& self) {
    return std::tie(self.a, self.b, self.normal, self.bottom_m, self.top_m, self.two_sided,
                    self.cap_a, self.cap_b, self.kind);
  }
};

}  // namespace hairpin
