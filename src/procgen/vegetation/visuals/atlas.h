#pragma once

#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <memory>

#include "procgen/vegetation/vegetation_style.h"
#include "procgen/vegetation/visuals/billboard_outline.h"
#include "procgen/vegetation/visuals/fidelity.h"
#include "procgen/vegetation/visuals/float_random.h"

namespace hairpin::procgen::plants {

/// A plant's texture atlas: two sprays of foliage, one above the other, beside a strip of bark.
class Atlas {
 public:
  static constexpr std::size_t sprays = 2;

  Atlas(const SpeciesTraits& traits, Fidelity fidelity, FloatRandom& random);

  [[nodiscard]] bool is_fine() const { return fidelity_ == Fidelity::fine; }

  [[nodiscard]] std::shared_ptr<const gfx::Image> image() const { return image_; }
  [[nodiscard]] const BillboardOutline& outline(std::size_t spray) const {
    return outlines_[spray];
  }

  /// Maps a spray's own texture coordinates into the atlas.
  [[nodiscard]] static glm::vec2 spray_uv(std::size_t spray, glm::vec2 own);
  /// `across` and `height` are fractions of the strip, which is as tall as the plant.
  [[nodiscard]] static glm::vec2 bark_uv(float across, float height);

 private:
  Fidelity fidelity_;
  std::shared_ptr<gfx::Image> image_;
  std::array<BillboardOutline, sprays> outlines_;
};

}  // namespace hairpin::procgen::plants
