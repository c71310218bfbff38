#include "procgen/vegetation/visuals/atlas.h"

#include <algorithm>
#include <vector>

#include "gfx/colour.h"
#include "gfx/painting.h"
#include "procgen/vegetation/visuals/canvas.h"
#include "procgen/vegetation/visuals/foliage_texture.h"

namespace hairpin::procgen::plants {
namespace {

// These are fractions of the atlas's width. The padding between them keeps the bark from bleeding
// into the foliage's small mipmaps.
constexpr float sprays_end = 0.8F;
constexpr float bark_start = 0.85F;

/// Paints furrows, plates or scars over a colour that changes up the trunk.
void paint_bark(gfx::Image& atlas, const SpeciesTraits& traits, std::uint64_t seed) {
  const glm::vec3 foot = gfx::to_rgb(traits.get("bark", "foot").colour());
  const glm::vec3 top = gfx::to_rgb(traits.get("bark", "top").colour());
  const glm::vec3 mark = gfx::to_rgb(traits.get("bark", "mark").colour());
  const float change = traits.get("bark", "change").number();
  const float marked = traits.get("bark", "marked").number();
  const std::vector<TomlValue> grain = traits.get("bark", "grain").items(2);
  const glm::vec2 grain_texels{grain[0].number(), grain[1].number()};

  for (int y = 0; y < atlas.height; ++y) {
    const float height = 1 - static_cast<float>(y) / atlas.height;
    for (int x = static_cast<int>(bark_start * atlas.width); x < atlas.width; ++x) {
      const float pattern = mottle(seed, glm::vec2(x, y) / grain_texels);
      const float fleck = FloatRandom{mix_seed(seed, x, y / 2)}.within(0.08F);
      const float top_blend =
          glm::smoothstep(0.5F * change, 1.4F * change, height * (1 + pattern / 2));
      const float level = 0.8F - marked * (1.5F - 0.6F * top_blend);  // Old bark is the roughest.
      const glm::vec3 colour = glm::mix(glm::mix(foot, top, top_blend), mark,
                                        glm::smoothstep(level - 0.15F, level + 0.15F, pattern));
      atlas.at(x, y) = gfx::to_rgba(colour * (0.94F + fleck - 0.15F * pattern));
    }
  }
}

}  // namespace

Atlas::Atlas(const SpeciesTraits& traits, Fidelity fidelity, FloatRandom& random)
    : fidelity_(fidelity) {
  const int texels = foliage_texels(traits, fidelity);
  image_ =
      std::make_shared<gfx::Image>(gfx::Image::filled(texels * 5 / 4, texels * 2, {0, 0, 0, 0}));
  for (std::size_t spray = 0; spray < sprays; ++spray) {
    const gfx::Image foliage = paint_foliage(traits, fidelity, random);
    outlines_[spray] = fit_outline(foliage, traits.get("cards", "outline_rows").integer());
    for (int y = 0; y < texels; ++y) {
      std::copy_n(&foliage.pixels[y * texels], texels, &image_->at(0, spray * texels + y));
    }
  }
  if (traits.has("bark")) paint_bark(*image_, traits, random.generator.next());
  gfx::bleed_colour(*image_);
}

glm::vec2 Atlas::spray_uv(std::size_t spray, glm::vec2 own) {
  return {own.x * sprays_end, (spray + own.y) / sprays};
}

glm::vec2 Atlas::bark_uv(float across, float height) {
  constexpr float inset = 0.04F;
  return {glm::mix(bark_start + inset, 1.0F, across), 1 - std::clamp(height, 0.0F, 1.0F)};
}

}  // namespace hairpin::procgen::plants
