#include "scene/cars/car_lamps.h"

#include <algorithm>
#include <array>

#include "gfx/colour.h"

namespace hairpin::scene {
namespace {

using LampKind = content::CarVisuals::Lamp::Kind;

constexpr float lamp_rise_each_tick = 0.5F;
constexpr float lamp_fall_each_tick = 0.31F;
constexpr int blink_ticks = 10;
constexpr Fixed hazard_damage = 0.3_fx;

struct LampStyle {
  glm::vec3 colour;
  float lens_m, halo_m;
};

constexpr std::array<LampStyle, 5> lamp_styles{{{{1, 0.95F, 0.8F}, 0.3F, 1},
                                                {{1, 0.1F, 0.04F}, 0.24F, 0.55F},
                                                {{1, 1, 1}, 0.14F, 0.3F},
                                                {{1, 0.55F, 0.05F}, 0.16F, 0.4F},
                                                {{1, 0.97F, 0.88F}, 0.09F, 0.13F}}};

float wanted_level(LampKind kind, const view::CarView& car, float night, int ticks) {
  switch (kind) {
    case LampKind::head:
    case LampKind::spot: return night;
    case LampKind::tail: return car.brake > 0.05F ? 1 : 0.55F * night;
    case LampKind::reverse: return car.gear < 0 ? 1 : 0;
    case LampKind::hazard:
      return car.damage.of(content::CarPart::electrics) > hazard_damage &&
                     ticks / blink_ticks % 2 == 0
                 ? 1
                 : 0;
  }
  return 0;
}

/// Fakes the lamp's reflection in a wet road, with a pool below it and a streak towards the camera.
void reflect_in_road(const Glow& glow, const view::CarView& car, const GlowSprites& glows,
                     gfx::DrawList& list) {
  const float level =
      glow.level * list.environment.wetness * (0.25F + 0.35F * list.environment.darkness);
  const glm::vec3 up = car.up();
  const glm::vec3 foot =
      glow.position - up * (glm::dot(glow.position - car.position, up) + car.half_size_m.y - 0.06F);
  const glm::vec3 to_eye = list.camera.position - foot;
  if (level <= 0 || !car.wheels[0].touching || glm::dot(to_eye, glow.facing) <= 0) return;
  const glm::vec3 along = glm::normalize(to_eye - up * glm::dot(to_eye, up));
  const glm::vec3 across = glm::cross(up, along);
  const float length_m = std::min(glm::length(to_eye) * 0.35F, 4.0F);
  list.add_sprite(gfx::RenderQueue::decal, glows.material(), foot + glow.facing * 0.5F,
                  across * 1.1F, along * 1.1F, gfx::to_rgba(glow.colour, level));
  list.add_sprite(gfx::RenderQueue::decal, glows.material(), foot + along * (length_m * 0.7F),
                  across * 0.3F, along * length_m, gfx::to_rgba(glow.colour, 1.6F * level));
}

}  // namespace

void CarLamps::advance(const view::CarView& car, float darkness) {
  ++ticks_;
  for (std::size_t index = 0; index < lamps_.size(); ++index) {
    const bool broken =
        car.damage.glass_state(lamps_[index].car_part) == content::GlassState::broken;
    const float wanted =
        broken ? 0 : wanted_level(lamps_[index].kind, car, std::min(darkness * 2, 1.0F), ticks_);
    levels_[index] = std::clamp(wanted, levels_[index] - lamp_fall_each_tick,
                                levels_[index] + lamp_rise_each_tick);
  }
}

void CarLamps::settle(const view::CarView& car, float darkness) {
  for (int tick = 0; tick * lamp_fall_each_tick < 1; ++tick) {
    --ticks_;
    advance(car, darkness);
  }
}

bool CarLamps::is_lit(const content::CarVisuals::Lamp& like) const {
  for (std::size_t index = 0; index < lamps_.size(); ++index) {
    if (lamps_[index].kind == like.kind && lamps_[index].car_part == like.car_part &&
        levels_[index] > 0.5F)
      return true;
  }
  return false;
}

void CarLamps::draw(std::size_t index, const view::CarView& car, const glm::mat4& mount,
                    const GlowSprites& glows, gfx::DrawList& list) const {
  if (levels_[index] <= 0) return;
  const content::CarVisuals::Lamp& lamp = lamps_[index];
  const LampStyle& style = lamp_styles[index_of(lamp.kind)];
  const glm::vec3 outwards(0, 0, lamp.position.z < 0 ? -1 : 1);
  const float halo_m = lamp.radius_m > 0 ? lamp.radius_m : style.halo_m;
  Glow glow{mount * glm::vec4(lamp.position, 1),
            glm::mat3(mount) * (lamp.direction == glm::vec3(0) ? outwards : lamp.direction),
            style.colour,
            halo_m,
            levels_[index] * lamp.brightness,
            lamp.sprite.get()};
  // By day a lamp is hardly brighter than its surroundings, so it has little glare.
  Glow halo = glow;
  if (!lamp.sprite) halo.level *= 0.25F + 0.75F * std::min(2 * list.environment.darkness, 1.0F);
  glows.draw(halo, list);
  if (!lamp.sprite) {
    glow.radius_m *= style.lens_m / style.halo_m;
    glows.draw(glow, list);
  }
  // Spot lamps need no reflection, because the headlamps' pools already cover that ground.
  if (lamp.kind != LampKind::spot) reflect_in_road(glow, car, glows, list);
}

}  // namespace hairpin::scene
