#include "procgen/vegetation/visuals/foliage_texture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "gfx/colour.h"
#include "procgen/vegetation/visuals/canvas.h"

namespace hairpin::procgen::plants {
namespace {

enum class LeafPattern : std::uint8_t { cluster, frond, blades };
constexpr auto enum_names(LeafPattern /*tag*/) { return std::array{"cluster", "frond", "blades"}; }

/// Returns the unit vector at an angle clockwise from straight up.
glm::vec2 pointing(float angle_rad) { return {std::sin(angle_rad), std::cos(angle_rad)}; }

/// Paints a spray of foliage. All lengths are fractions of the canvas.
class FoliagePainter {
 public:
  FoliagePainter(const SpeciesTraits& traits, Fidelity fidelity, FloatRandom& random)
      : random_(random),
        canvas_(foliage_texels(traits, fidelity)),
        twigs_(traits.get("leaves", "twigs").integer()),
        leaves_(traits.get("leaves", "each").integer()),
        leaf_length_(traits.get("leaves", "length").number()),
        leaf_width_(traits.get("leaves", "width").number()),
        twig_width_(traits.get("leaves", "twig_width").number()),
        spread_(traits.get("leaves", "spread").number()),
        droop_(traits.get("leaves", "droop").number()),
        accent_fraction_(traits.get("leaves", "accent").number()),
        snow_(traits.get("leaves", "snow").number()),
        dark_(gfx::to_rgb(traits.get("colours", "dark").colour())),
        light_(gfx::to_rgb(traits.get("colours", "light").colour())),
        accent_(gfx::to_rgb(traits.get("colours", "accent").colour())),
        twig_(gfx::to_rgb(traits.get("colours", "twig").colour())) {
    if (fidelity == Fidelity::plain) return;
    if (traits.get("leaves", "pattern").choice<LeafPattern>() == LeafPattern::blades) {
      twigs_ = twigs_ * 3 / 2;
      twig_width_ *= 0.5F;
      leaf_width_ *= 0.7F;
    }
  }

  [[nodiscard]] const gfx::Image& image() const { return canvas_.image(); }

  /// Paints twigs that fork from one stem, each ending in a puff of leaves.
  void cluster() {
    std::vector<glm::vec2> forks{{0, 0.02F}, {0, 0.2F}};
    canvas_.stroke(forks[0], forks[1], twig_width_ * 2, twig_width_ * 2, twig_);
    std::vector<glm::vec2> tips;
    const float room = 0.49F - spread_ - leaf_length_ / 2;
    for (int twig = 0; twig < twigs_; ++twig) {
      const float out = std::sqrt((twig + random_.fraction()) / twigs_);
      const glm::vec2 way = pointing(twig * golden_angle_rad + random_.within(0.5F));
      tips.push_back(glm::vec2(0, 0.5F) + way * (out * room));
      branch_to(tips.back(), forks);
    }
    // The outer puffs are painted first, so that the middle ones seem to bulge towards the viewer.
    for (int twig = twigs_ - 1; twig >= 0; --twig) puff(tips[twig]);
  }

  /// Paints a spine with shoots down both sides, like a spruce's bough or a fern.
  void frond() {
    const float bend = random_.within(0.05F);
    const auto spine = [bend](float fraction) {
      return glm::vec2(bend * std::sin(fraction * 3), 0.9F * fraction);
    };
    canvas_.stroke(spine(0), spine(0.5F), twig_width_ * 2.5F, twig_width_, twig_);
    for (int twig = 0; twig < twigs_; ++twig) {
      const float fraction = 0.08F + 0.88F * (twig + random_.fraction()) / twigs_;
      const float fullness = std::min(0.35F + fraction * 2.2F, 1.55F * (1.04F - fraction));
      const float length = 0.5F * std::min(fullness, 1.0F) * random_.between(0.7F, 1);
      const float angle_rad = spread_ * (1 - 0.35F * fraction) + random_.within(0.12F);
      forked_shoot(spine(fraction), twig % 2 == 0 ? angle_rad : -angle_rad, length);
    }
    shoot(spine(0.5F), -bend, 0.52F, 0.8F);
    for (int lump = 0; lump < static_cast<int>(snow_ * twigs_); ++lump) {
      const float fraction = random_.between(0.25F, 0.95F);
      const glm::vec2 way = pointing(random_.within(spread_));
      snow_lump(spine(fraction), spine(fraction) + way * (0.36F * (1.1F - fraction)), 0.075F);
    }
  }

  /// Paints grass or flowers, as stems that fan out from the ground.
  void blades() {
    for (int stem = 0; stem < twigs_; ++stem) {
      const bool flowers = random_.chance(accent_fraction_);
      const float across = random_.within(1);
      const float length = flowers ? random_.between(0.65F, 0.95F) : random_.between(0.3F, 0.8F);
      const float lean_rad = (across + random_.within(0.6F)) * spread_;
      blade({across * 0.26F, 0}, flowers ? lean_rad / 2 : lean_rad, length, flowers);
    }
  }

 private:
  glm::vec3 green(float light) {
    return glm::mix(dark_, light_, std::clamp(light + random_.within(0.16F), 0.0F, 1.1F));
  }

  void leaf(glm::vec2 stalk, glm::vec2 way, glm::vec3 colour) {
    const float size = random_.between(0.7F, 1.15F);
    canvas_.stroke(stalk, stalk + way * (leaf_length_ * size), leaf_width_ * size,
                   leaf_width_ * 0.3F, colour);
  }

  void snow_lump(glm::vec2 from, glm::vec2 to, float width) {
    constexpr glm::vec3 shaded{0.72F, 0.78F, 0.88F};
    constexpr glm::vec3 lit{0.96F, 0.97F, 1};
    canvas_.stroke(from, to, width, width * 0.55F, shaded);
    canvas_.stroke(from, to, width * 0.75F, width * 0.35F, lit * random_.between(0.94F, 1));
  }

  /// Joins `tip` to the best of `forks`, preferring one that is near it and near the stem's foot.
  /// The new twig adds two more forks.
  void branch_to(glm::vec2 tip, std::vector<glm::vec2>& forks) {
    const glm::vec2 from = *std::ranges::min_element(forks, {}, [tip](glm::vec2 fork) {
      return glm::distance(fork, tip) + 0.6F * glm::length(fork);
    });
    const glm::vec2 knee = (from + tip) / 2.0F + random_.in_disc() * 0.03F;
    const float width = twig_width_ * (1.9F - 1.4F * glm::length(from));
    canvas_.stroke(from, knee, width, width * 0.8F, twig_);
    canvas_.stroke(knee, tip, width * 0.8F, twig_width_ * 0.6F, twig_);
    forks.insert(forks.end(), {knee, tip});
  }

  /// Paints a clump that is lit from above. With `droop_` it is taller, and its leaves hang.
  void puff(glm::vec2 centre) {
    const glm::vec2 size = glm::vec2(1 - 0.55F * droop_, 0.7F + 0.75F * droop_) * spread_ *
                           random_.between(0.7F, 1.1F);
    const float tone = 0.3F * centre.y + random_.within(0.14F);
    const float accents = accent_fraction_ * random_.between(0.3F, 1.7F);
    for (int index = 0; index < leaves_; ++index) {
      const glm::vec2 place = random_.in_disc();
      const float light = tone + 0.3F * place.y + 0.55F * index / leaves_;
      const glm::vec2 way = place + random_.in_disc() * 0.6F + glm::vec2(0, 0.4F - 1.6F * droop_);
      const glm::vec3 colour =
          random_.chance(accents) ? accent_ * (0.7F + 0.35F * light) : green(light);
      leaf(centre + place * size, glm::normalize(way), colour);
    }
    if (random_.chance(snow_)) {
      const glm::vec2 top = centre + glm::vec2(0, size.y * 0.6F);
      for (const float side : {-0.9F, 0.9F})
        snow_lump(top, top + size * glm::vec2(side, -0.25F), size.y);
    }
  }

  /// Paints a straight twig with needles or leaflets on both sides, lightest at its young tip.
  void shoot(glm::vec2 from, float angle_rad, float length, float tone) {
    const glm::vec2 along = pointing(angle_rad) * length;
    const std::array ways{pointing(angle_rad - 0.8F), pointing(angle_rad + 0.8F)};
    const bool accented = random_.chance(accent_fraction_);
    canvas_.stroke(from, from + along, twig_width_, twig_width_, green(tone * 0.3F));
    const int count = static_cast<int>(length * leaves_);
    for (int index = 0; index < count; ++index) {
      const float fraction = static_cast<float>(index) / count;
      const glm::vec3 colour = green(tone * (0.35F + 0.75F * fraction));
      leaf(from + along * fraction, ways[index % 2] * (1.1F - 0.4F * fraction),
           accented ? glm::mix(colour, accent_, fraction) : colour);
    }
  }

  /// Paints a shoot with side shoots, whose number grows with `droop_` and its length.
  void forked_shoot(glm::vec2 from, float angle_rad, float length) {
    const float tone = random_.between(0.45F, 1);
    const int forks = static_cast<int>(droop_ * length * 24);
    for (int fork = 0; fork < forks; ++fork) {
      const float fraction = 0.85F * (fork + random_.fraction()) / forks;
      const float fork_length = length * (1 - fraction) * random_.between(0.3F, 0.5F);
      shoot(from + pointing(angle_rad) * (length * fraction),
            angle_rad + (fork % 2 == 0 ? 0.65F : -0.65F), fork_length,
            tone * (0.5F + 0.6F * fraction));
    }
    shoot(from, angle_rad, length, tone);
  }

  void blade(glm::vec2 point, float lean_rad, float length, bool flowers) {
    constexpr int joints = 8;
    const float tone = random_.within(0.25F);
    for (int joint = 0; joint < joints; ++joint) {
      const float fraction = static_cast<float>(joint) / joints;
      const float angle_rad = lean_rad * (0.5F + droop_ * 3 * fraction * fraction);
      const glm::vec2 next = point + pointing(angle_rad) * (length / joints);
      if (std::abs(next.x) > 0.48F) return;
      const float width = twig_width_ * (1 - 0.6F * fraction);
      canvas_.stroke(point, next, width, width * 0.9F, green(tone + 0.15F + 1.2F * next.y));
      if (flowers && fraction > 0.55F) {
        florets(point, next, 1.5F - fraction);
      } else if (fraction < 0.7F) {
        for (int index = 0; index < leaves_; ++index) {
          const glm::vec2 way = pointing(random_.within(1.7F));
          leaf(next, way, green(tone + 0.1F + next.y));
        }
      }
      point = next;
    }
  }

  void florets(glm::vec2 from, glm::vec2 to, float size) {
    constexpr int count = 9;
    for (int index = 0; index < count; ++index) {
      const glm::vec2 stalk = glm::mix(from, to, static_cast<float>(index) / count);
      const glm::vec2 way = pointing(random_.within(1.4F)) * (size * 0.55F);
      leaf(stalk, way, accent_ * random_.between(0.7F, 1.15F));
    }
  }

  FloatRandom& random_;
  Canvas canvas_;
  int twigs_, leaves_;
  float leaf_length_, leaf_width_, twig_width_;
  float spread_, droop_, accent_fraction_, snow_;
  glm::vec3 dark_, light_, accent_, twig_;
};

}  // namespace

gfx::Image paint_foliage(const SpeciesTraits& traits, Fidelity fidelity, FloatRandom& random) {
  FoliagePainter painter(traits, fidelity, random);
  switch (traits.get("leaves", "pattern").choice<LeafPattern>()) {
    case LeafPattern::cluster: painter.cluster(); break;
    case LeafPattern::frond: painter.frond(); break;
    case LeafPattern::blades: painter.blades(); break;
  }
  return painter.image();
}

}  // namespace hairpin::procgen::plants
