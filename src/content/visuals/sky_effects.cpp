#include "content/visuals/sky_effects.h"

#include <cmath>

#include "core/names.h"

namespace hairpin::content {

SunColours mix(const SunColours& from, const SunColours& to, float fraction) {
  return {glm::mix(from.disc, to.disc, fraction),
          glm::mix(from.halo, to.halo, fraction),
          glm::mix(from.dome, to.dome, fraction),
          glm::mix(from.glare, to.glare, fraction),
          std::lerp(from.glare_size, to.glare_size, fraction),
          glm::mix(from.fog, to.fog, fraction),
          std::lerp(from.cloud_alpha, to.cloud_alpha, fraction)};
}

SunColours SkyEffects::at(SkySet set, float hour) const {
  const auto& day = colours[index_of(set)];
  const HourBlend blend = hour_blend_at(hour);
  return mix(day[blend.from], day[blend.to], blend.fraction);
}

}  // namespace hairpin::content
