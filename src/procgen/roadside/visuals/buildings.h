#pragma once

#include <vector>

#include "core/io/toml_value.h"
#include "gfx/model.h"

namespace hairpin::procgen {

/// The dimensions of a house or a barn. Its front faces -z, and its ridge runs along x.
struct HousePlan {
  static constexpr float eaves_m = 0.45F, storey_m = 2.7F;
  static constexpr glm::vec2 half_window_m{0.55F, 0.7F};

  /// A window or a door, in the space of a wall that faces -z.
  struct Opening {
    glm::mat4 frame;  ///< From that space to the house's.
    glm::vec3 middle;
    int wall, storey;  ///< Wall 0 is the front.
    bool is_door;
  };

  /// `style` is the [roadside] table of a country's land.toml.
  HousePlan(const TomlValue& style, bool is_barn, int variant);

  [[nodiscard]] std::vector<Opening> openings() const;
  /// Returns the height of the roof's top at a distance from its ridge.
  [[nodiscard]] float roof_m(float from_ridge_m) const;
  [[nodiscard]] float half_door_m() const { return barn ? 1.3F : 0.55F; }

  bool barn, timber, round_huts, shop;
  int storeys;
  glm::vec3 half;  ///< Half its width, the height of its walls, and half its depth.
  float ridge_m;
  Rgba paint, trim;
};

/// Builds a house or barn in a country's style, as it is seen from a distance.
[[nodiscard]] gfx::Model build_house(const TomlValue& style, bool barn, int variant);

}  // namespace hairpin::procgen
