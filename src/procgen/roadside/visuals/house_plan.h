#pragma once

#include <cstdint>
#include <vector>

#include "core/io/toml_value.h"
#include "gfx/model.h"

namespace hairpin::procgen {

/// A hole in a wall, measured from the middle of the wall's foot.
struct HouseOpening {
  enum class Kind : std::uint8_t { window, balcony_door, shop_window, door, cart_door };

  Kind kind = Kind::window;
  glm::vec2 low{}, high{};
  int seed = 0;

  [[nodiscard]] bool is_glazed() const { return kind < Kind::door; }
  /// Stone houses have shutters, and some of them are closed.
  [[nodiscard]] bool is_shuttered() const { return kind == Kind::window && seed % 5 == 0; }
};

/// In its own space a wall lies in z = 0 and faces -z.
struct HouseWall {
  glm::mat4 frame{1};  ///< From that space to the house's.
  float half_m = 0;
  float gable_m = 0;  ///< How far it rises above the eaves.
  std::vector<HouseOpening> openings;
};

/// One wing of a house, with a roof of its own.
struct HouseBlock {
  glm::vec3 middle{};  ///< It is on the ground.
  glm::vec3 half{};    ///< Half its width, the height of its walls, and half its depth.
  float pitch = 0;     ///< The roof's rise for each metre.
  bool gable_in_front = false, hipped = false, bare_stone = false;
  Rgba paint, trim;
  int seed = 0;
  std::vector<HouseWall> walls;  ///< The first is the front.

  /// Returns the transform from a space in which the ridge runs along x, and the eaves are at y =
  /// 0.
  [[nodiscard]] glm::mat4 roof_frame() const;
  /// Returns half the block's size along the ridge and across it.
  [[nodiscard]] glm::vec2 roof_half_m() const {
    return gable_in_front ? glm::vec2(half.z, half.x) : glm::vec2(half.x, half.z);
  }
  [[nodiscard]] float rise_m() const { return pitch * roof_half_m().y; }
};

/// The layout of a house or a barn, whose front faces -z. Its blocks fill its collision volume.
struct HousePlan {
  static constexpr float eaves_m = 0.55F;

  /// `style` is the [roadside] table of a country's land.toml.
  HousePlan(const TomlValue& style, bool is_barn, int variant);

  /// Returns how far the glass and the doors lie behind the face of a wall.
  [[nodiscard]] float reveal_m() const { return timber ? 0.1F : 0.24F; }

  bool barn, timber, round_huts;
  bool pantiles;  ///< A red roof has curved tiles, and any other is of slate or of sheet metal.
  Rgba roof;
  glm::vec2 half_m;
  std::vector<HouseBlock> blocks;  ///< The first is the tallest.
};

}  // namespace hairpin::procgen
