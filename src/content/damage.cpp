#include "content/damage.h"

#include <numeric>

namespace hairpin {

Fixing Damage::fixing(Panel panel) const {
  if (of(panel) >= 1_fx) return Fixing::lost;
  if (of(panel) > 0.8_fx) return Fixing::hanging;
  return of(panel) > 0.4_fx ? Fixing::swinging : Fixing::firm;
}

Glazing Damage::glazing(Panel panel) const {
  if (of(panel) > 0.7_fx) return Glazing::broken;
  return of(panel) > 0.3_fx ? Glazing::cracked : Glazing::whole;
}

Fixed Damage::overall() const {
  return std::accumulate(panels.begin(), panels.end(), 0_fx) / static_cast<int>(panel_count);
}

}  // namespace hairpin
