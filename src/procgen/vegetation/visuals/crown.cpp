#include "procgen/vegetation/visuals/crown.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "core/math/floats.h"
#include "gfx/colour.h"

namespace hairpin::procgen::plants {

Crown::Crown(const Species& species)
    : top_m_(to_float(species.height_m)),
      base_m_(top_m_ * species.traits.get("crown", "base").number()),
      radius_m_(species.traits.get("crown", "radius_m").number()),
      shade_(species.traits.get("crown", "shade").number()) {
  for (const TomlValue& fraction : species.traits.get("crown", "profile").items()) {
    profile_.push_back(fraction.number());
  }
}

float Crown::radius_at(float rise) const {
  const float place = std::clamp(rise, 0.0F, 0.999F) * (profile_.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  return radius_m_ * glm::mix(profile_[below], profile_[below + 1], place - below);
}

gfx::Vertex Crown::vertex_at(glm::vec3 position) const {
  const float rise = std::clamp((position.y - base_m_) / (top_m_ - base_m_), 0.0F, 1.0F);
  const glm::vec3 outward = glm::vec3(position.x, 0, position.z) / radius_at(rise);
  const float out = std::min(glm::length(outward), 1.0F);
  const float exposure = std::max(out * (0.6F + 0.4F * rise), rise * rise);
  // Taller plants bend through a smaller angle, but move further.
  const float height = std::max(position.y, 0.0F) / top_m_;
  const float sway = height * (0.5F * height + 0.5F * out) * std::min(0.3F + top_m_ / 20, 1.0F);
  return {.position = position,
          .normal = glm::normalize(outward + glm::vec3(0, 0.2F + rise * rise, 0)),
          .sun = gfx::to_byte(1 - shade_ * (1 - exposure)),
          .sky = gfx::to_byte(1 - 0.85F * shade_ * (1 - exposure)),
          .weight = gfx::to_byte(sway)};
}

}  // namespace hairpin::procgen::plants
