#pragma once

#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <memory>

#include "sources/generated/plants/look/cut.h"
#include "sources/generated/plants/look/dice.h"
#include "sources/generated/plants/species.h"

namespace hairpin::botany {

/// A plant's one texture: two sprays of foliage, one above the other, beside a strip of bark.
class Atlas {
 public:
  static constexpr std::size_t sprays = 2;

  Atlas(const SpeciesTraits& traits, Dice& dice);

  [[nodiscard]] std::shared_ptr<const Image> image() const { return image_; }
  [[nodiscard]] const Cut& cut(std::size_t spray) const { return cuts_[spray]; }

  /// From a spray's own texture coordinates.
  [[nodiscard]] static glm::vec2 spray_uv(std::size_t spray, glm::vec2 own);
  /// `across` and `height` are shares of the strip, which is as tall as the plant.
  [[nodiscard]] static glm::vec2 bark_uv(float across, float height);

 private:
  std::shared_ptr<Image> image_;
  std::array<Cut, sprays> cuts_;
};

}  // namespace hairpin::botany
