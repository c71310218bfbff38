#include "scene/effects/water_sheet.h"

#include <algorithm>
#include <cmath>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/effects/tick.h"

namespace hairpin::scene {
namespace {

constexpr int sheet_bands = 5;
/// The texture is repeated, in mirror image, after this many ribs.
constexpr int ribs_per_texture = 4;

}  // namespace

gfx::Material WaterSheet::material() {
  // Streaks run out from the wheel, and break into drops at the sheet's top edge.
  const auto texel = [](glm::vec2 uv) {
    const float streaks = tiling_noise(117, uv, {22, 3}, 3),
                drops = tiling_noise(118, uv, {48, 40});
    const float body = 1.25F - 1.35F * uv.y + 0.7F * streaks + 0.9F * uv.y * drops;
    return gfx::to_rgba(glm::vec3(0.93F + 0.2F * streaks),
                        glm::smoothstep(0.1F, 0.9F, body) * std::min(8 * (1 - uv.y), 1.0F));
  };
  return {.texture = gfx::as_texture(gfx::paint(160, 160, texel)),
          .shading = gfx::Shading::ramp,
          .blend = gfx::Blend::alpha,
          .two_sided = true,
          .smooth_texture = true};
}

void WaterSheet::advance(const Rib& rib) { ribs_[added_++ % ribs_.size()] = rib; }

void WaterSheet::draw(const gfx::Material& material, float fraction, gfx::DrawList& list) const {
  constexpr float gravity_m_per_s2 = 13;
  const auto rib_of = [&](std::size_t age) -> const Rib& {
    return ribs_[(added_ - 1 - age) % ribs_.size()];
  };
  const auto is_wet = [&](std::size_t age) { return rib_of(age).outwards != glm::vec3(0); };
  const std::size_t count = std::min(added_, ribs_.size());
  const auto corner = [&](std::size_t age, int band) {
    const Rib& rib = rib_of(age);
    const auto number = static_cast<int>(added_ - age);
    const float age_s = in_one_tick(age + fraction), up = static_cast<float>(band) / sheet_bands;
    const float speed_m_per_s =
        glm::length(rib.outwards) * (0.85F + 0.3F * hash_noise(119, number, 0));
    // The foot of the sheet stays on the water, and its top curls outwards.
    const glm::vec3 velocity =
        rib.carried * (0.5F + 0.5F * up) + rib.outwards * (0.15F + 0.6F * up * up);
    const float rise_m = std::max(speed_m_per_s - gravity_m_per_s2 * age_s / 2, 0.0F) * age_s * up;
    const bool is_end = age + 1 == count || !is_wet(age + 1);
    const float alpha = is_end ? 0 : 0.95F * (1 - (age + fraction) / ribs_.size());
    const int phase = number % (2 * ribs_per_texture);
    return gfx::Vertex{
        .position = rib.origin + velocity * age_s + glm::vec3(0, rise_m, 0),
        .uv = {std::abs(phase - ribs_per_texture) / float{ribs_per_texture}, up},
        .colour = gfx::to_rgba(glm::mix(glm::vec3(0.8F, 0.78F, 0.7F), glm::vec3(1), up), alpha),
        .sun = 150};
  };
  for (std::size_t age = 0; age + 1 < count; ++age) {
    for (int band = 0; is_wet(age) && is_wet(age + 1) && band < sheet_bands; ++band) {
      list.add_quad(gfx::RenderQueue::transparent, material,
                    {corner(age, band), corner(age + 1, band), corner(age + 1, band + 1),
                     corner(age, band + 1)});
    }
  }
}

}  // namespace hairpin::scene
