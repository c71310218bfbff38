#include "content/car/damage.h"

#include <numeric>

namespace hairpin::content {

Attachment Damage::attachment(CarPart part) const {
  if (of(part) >= 1_fx) return Attachment::lost;
  if (of(part) > 0.8_fx) return Attachment::hanging;
  return of(part) > 0.4_fx ? Attachment::swinging : Attachment::firm;
}

GlassState Damage::glass_state(CarPart part) const {
  if (of(part) > 0.7_fx) return GlassState::broken;
  return of(part) > 0.3_fx ? GlassState::cracked : GlassState::whole;
}

Fixed Damage::overall() const {
  return std::accumulate(parts.begin(), parts.end(), 0_fx) / static_cast<int>(car_part_count);
}

}  // namespace hairpin::content
