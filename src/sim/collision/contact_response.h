#pragma once

#include <optional>

#include "sim/car_step.h"
#include "sim/collision/upright_box.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::sim {

/// The properties of the fixed wall or obstacle that a car has hit.
struct ContactMaterial {
  Collider collider;
  Fixed restitution, friction;
  std::optional<Fixed> radius_m;  ///< It is set if the thing is round.
  bool sparks = false;
};

/// The coefficient of restitution of every contact when the bouncy cheat is on.
inline constexpr Fixed bouncy_cheat_restitution = 1_fx;

/// Applies the collision impulse, friction and damage to a car that touches something fixed.
void resolve_static_contact(const CarStep& step, const Overlap& contact,
                            const ContactMaterial& material);

}  // namespace hairpin::sim
