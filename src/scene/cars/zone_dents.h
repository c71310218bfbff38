#pragma once

#include <glm/glm.hpp>

#include <array>

#include "content/car/damage.h"
#include "content/car/dent_zone.h"
#include "gfx/model.h"

// Dents that an artist modelled, as one morph target that is blended in zone by zone.
namespace hairpin::scene {

/// Each zone's damage, from 0 to 1.
using ZoneDamage = std::array<float, content::dent_zone_count>;

[[nodiscard]] ZoneDamage zone_damage_of(const content::HitLog& hits, glm::vec3 half_size_m);

/// `undamaged` must have `zone_dents`.
[[nodiscard]] gfx::Mesh dented_by_zone(const gfx::Mesh& undamaged, const ZoneDamage& damage);

}  // namespace hairpin::scene
