#include "scene/props/start_lamps.h"

#include <algorithm>

namespace hairpin::scene {
namespace {

float start_lamp_level(const content::StartLamp& lamp, double time_s) {
  const auto risen_since = [&](double from_s) {
    if (lamp.fade_s == 0) return time_s >= from_s ? 1.0F : 0.0F;
    return std::clamp(static_cast<float>(time_s - from_s) / lamp.fade_s, 0.0F, 1.0F);
  };
  return lamp.lit_from_s == 0 ? risen_since(0) : risen_since(-lamp.lit_from_s) - risen_since(0);
}

}  // namespace

void draw_start_lamps(std::span<const content::StartLamp> lamps, double time_s,
                      const GlowSprites& glows, gfx::DrawList& list) {
  for (const content::StartLamp& lamp : lamps) {
    const glm::vec3 colour =
        lamp.lit_from_s == 0 ? glm::vec3(0.2F, 1, 0.35F) : glm::vec3(1, 0.16F, 0.1F);
    const auto draw = [&](float size) {
      glows.draw({lamp.position, lamp.facing, colour, lamp.radius_m * size,
                  start_lamp_level(lamp, time_s), lamp.sprite.get()},
                 list);
    };
    if (lamp.sprite) {
      draw(2);
    } else {
      for (const float size : {2.2F, 2.2F, 5.0F}) draw(size);
    }
  }
}

}  // namespace hairpin::scene
