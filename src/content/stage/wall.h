#pragma once

#include <cstdint>
#include <optional>

#include "core/math/vector.h"

namespace hairpin::content {

/// How a wall responds to a car that touches it.
struct WallKind {
  enum class Effect : std::uint8_t {
    none,
    recover,
    recover_later,  ///< The car is recovered one second after it crosses.
    jolt,           ///< The wall shakes the wheels and slows the car while it straddles it.
  };

  bool solid = true;
  Fixed bounce;  ///< The coefficient of restitution.
  /// The fraction of the speed along the wall that 40 ms of contact removes.
  Fixed friction;
  bool sparks = false;
  Effect effect = Effect::none;

  friend constexpr bool operator==(const WallKind&, const WallKind&) = default;
  static auto fields(auto& self) {
    return std::tie(self.solid, self.bounce, self.friction, self.sparks, self.effect);
  }
};

/// The walls of the built-in stages. Their values are those of the similar CMR2 types.
namespace wall_kinds {
inline constexpr WallKind guard_rail{.friction = 0.01_fx, .sparks = true};
inline constexpr WallKind stone{.friction = 0.045_fx, .sparks = true};
inline constexpr WallKind timber{.friction = 0.02_fx};
inline constexpr WallKind bank{.friction = 0.05_fx};
inline constexpr WallKind tyres{.bounce = 0.3_fx, .friction = 0.03_fx};
inline constexpr WallKind kerb{.solid = false, .effect = WallKind::Effect::jolt};
inline constexpr WallKind out_of_bounds{.solid = false, .effect = WallKind::Effect::recover};
}  // namespace wall_kinds

/// A vertical collision face with no thickness.
struct Wall {
  Vec2 a, b;
  Vec2 normal;  ///< A unit vector towards the side that cars drive on.
  Fixed bottom_m, top_m;
  bool two_sided = false;
  /// An optional end cap, as its outward direction. It resists only motion against that direction.
  std::optional<Vec2> cap_a, cap_b;
  WallKind kind;

  static auto fields(auto& self) {
    return std::tie(self.a, self.b, self.normal, self.bottom_m, self.top_m, self.two_sided,
                    self.cap_a, self.cap_b, self.kind);
  }
};

}  // namespace hairpin::content
