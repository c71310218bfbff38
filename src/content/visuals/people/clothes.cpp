#include "content/visuals/people/clothes.h"

#include <cmath>

#include "content/visuals/people/lofting.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"

namespace hairpin::content {
namespace {

/// Returns the shading of folds about 0, as if they were lit from above. They slant by `drape`.
float fold_light(glm::vec2 uv, float drape, glm::ivec2 cells) {
  const float v = uv.y + drape + 0.014F * tiling_noise(157, uv, {7, 9});
  const auto ridge = [&](float at_v) {
    return 1 - std::abs(tiling_noise(158, {uv.x, glm::fract(at_v)}, cells));
  };
  const float here = ridge(v);
  return 2.2F * (ridge(v + 0.2F / cells.y) - here) + 0.8F * (here - 0.7F);
}

/// Returns how much of the light a seam leaves.
float stitching(float offset, float width) { return 1 - 0.42F * bell(offset, width); }

/// `out` runs from 0 at the middle of the chest to 1 at the spine.
float trunk_pattern(Top top, float out, float height_m) {
  const float yoke_m = 1.33F + 0.12F * std::min(out, 1 - out);
  float light = stitching(out - 0.5F, 0.008F);
  if (top == Top::tee_shirt) {
    const bool is_stripe = height_m > 1.2F && height_m < 1.36F && std::sin(110 * height_m) > 0;
    return light * (is_stripe ? 0.55F : 1);
  }
  light *= stitching(height_m - 1.5F, 0.008F) * (out < 0.012F ? 0.45F : 1);
  if (top == Top::overalls)
    return light * stitching(height_m - 1.012F, 0.005F) * stitching(height_m - 0.968F, 0.005F);
  light *= stitching(height_m - yoke_m, 0.005F) * (height_m < 0.91F ? 0.72F : 1);
  light *=
      1 - 0.6F * bell(out - 0.26F + 0.7F * (height_m - 1), 0.012F) * bell(height_m - 1.02F, 0.06F);
  if (top == Top::quilted) light *= 0.66F + 0.36F * std::sqrt(std::abs(std::sin(42 * height_m)));
  if (top == Top::two_tone && height_m > yoke_m) light *= 0.42F;
  if (top == Top::striped && std::abs(height_m - 1.26F) < 0.04F) light *= 0.4F;
  return light;
}

float sleeve_pattern(Top top, float place) {
  float light = stitching(place - 0.08F, 0.02F) * (place > 1.86F ? 0.7F : 1);
  if (top == Top::quilted) light *= 0.66F + 0.36F * std::sqrt(std::abs(std::sin(13 * place)));
  if (top == Top::two_tone && place < 0.4F) light *= 0.42F;
  return light;
}

}  // namespace

gfx::Image paint_top(Top top, int texels) {
  return gfx::paint(texels, texels, [top](glm::vec2 uv) {
    const float out = std::abs(2 * uv.x - 1);
    float light = 0.9F + 0.025F * tiling_noise(159, uv, {90, 90});
    if (uv.y < (trunk_band.last_v + sleeve_band.first_v) / 2) {
      // Cloth hangs from the shoulders, and gathers at the waist and under the arms.
      const float height_m = trunk_band.place_at(uv.y), flank = bell(out - 0.5F, 0.26F);
      const float slack = (0.1F + 0.2F * flank + 0.16F * bell(height_m - 1.03F, 0.1F)) *
                          (1 - glm::smoothstep(1.3F, 1.48F, height_m));
      light *=
          trunk_pattern(top, out, height_m) * (1 + slack * fold_light(uv, 0.1F * flank, {7, 17}));
    } else {
      const float place = sleeve_band.place_at(uv.y);
      const float slack =
          0.13F + 0.24F * bell(place - 1, 0.3F) + 0.16F * bell(place - 1.75F, 0.16F);
      light *= sleeve_pattern(top, place) * (1 + slack * fold_light(uv, 0.04F * out, {3, 42}));
    }
    return gfx::to_rgba(glm::vec3(light));
  });
}

gfx::Image paint_trousers(int texels) {
  return gfx::paint(texels, texels, [](glm::vec2 uv) {
    const float out = std::abs(2 * uv.x - 1), place = leg_band.place_at(uv.y);
    if (uv.y > (leg_band.last_v + shoe_band.first_v) / 2)
      return gfx::to_rgba(glm::vec3(shoe_band.place_at(uv.y) < 0.26F ? 1 : 0.36F));
    const float slack = 0.09F + 0.2F * bell(place - 0.15F, 0.22F) +
                        0.24F * bell(place - 1.04F, 0.2F) + 0.3F * bell(place - 1.85F, 0.2F);
    const float worn = 0.12F * bell(out, 0.3F) * bell(place - 0.7F, 0.45F);
    return gfx::to_rgba(glm::vec3((0.84F + worn + 0.03F * tiling_noise(159, uv, {60, 120})) *
                                  stitching(out - 0.5F, 0.016F) *
                                  (1 + slack * fold_light(uv, 0.05F * out, {3, 30}))));
  });
}

}  // namespace hairpin::content
