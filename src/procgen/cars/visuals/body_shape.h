#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <set>

#include "core/io/toml_value.h"

namespace hairpin::procgen {

enum class Wing : std::uint8_t { none, roof, boot };
constexpr auto enum_names(Wing /*tag*/) { return std::array{"none", "roof", "boot"}; }

enum class LampShape : std::uint8_t { swept, round, square };
constexpr auto enum_names(LampShape /*tag*/) { return std::array{"swept", "round", "square"}; }

enum class Grille : std::uint8_t { smile, mouth, slats, shark };
constexpr auto enum_names(Grille /*tag*/) { return std::array{"smile", "mouth", "slats", "shark"}; }

enum class Extra : std::uint8_t {
  lamp_pod,
  bonnet_scoop,
  bonnet_vents,
  roof_scoop,
  roof_rack,
  side_scoops,
  front_wing,
  twin_wing,
  roof_rails,
  roof_fin,
  roof_flap,
  sports_bar,
  air_box
};
constexpr auto enum_names(Extra /*tag*/) {
  return std::array{"lamp-pod",    "bonnet-scoop", "bonnet-vents", "roof-scoop", "roof-rack",
                    "side-scoops", "front-wing",   "twin-wing",    "roof-rails", "roof-fin",
                    "roof-flap",   "sports-bar",   "air-box"};
}

/// A car body from assets/cars/bodies.toml, lofted from cross-sections. In body space the ground is
/// at y = 0, the nose at z = 0 and the tail at z = `size.z`.
struct BodyShape {
  static constexpr int cap_rows = 8;
  static constexpr int rows = 60 + 2 * cap_rows;
  static constexpr int half_columns = 22;
  static constexpr int columns = 2 * half_columns + 1;
  /// The column where the side meets the top, counted from the middle of the floor.
  static constexpr float eave_column = 14;

  static constexpr float wheel_radius_m = 0.32F;
  static constexpr float arch_radius_m = 0.375F;
  static constexpr float floor_m = 0.17F;

  BodyShape(const TomlValue& body, glm::vec3 size_m);

  /// Rows run from the nose, and columns from the floor up the left side and down the right.
  [[nodiscard]] glm::vec3 point(int row, int column) const;

  [[nodiscard]] float belt_m(float z) const;
  /// Returns the skin's height at `z`, at the fraction `across` of the way from the middle to the
  /// side.
  [[nodiscard]] float top_m(float z, float across = 0) const;
  /// Returns the x and y at which the side meets the top.
  [[nodiscard]] glm::vec2 eave(float z) const;
  [[nodiscard]] float half_width_m(float z) const;
  /// Returns the distance to the nearer hub, as seen from the side.
  [[nodiscard]] float from_hub_m(glm::vec3 point) const;

  glm::vec3 size;
  std::array<float, 2> axles_m{};
  std::array<float, 3> belts_m{};
  std::array<float, 4> cabin_m{};
  float roof_width, rounding, flare_m, wing_rise_m;
  Wing wing;
  LampShape lamps;
  Grille grille;
  int spokes;
  std::set<Extra> extras;

 private:
  /// Returns 1 under the roof, and 0 on the bonnet and the boot.
  [[nodiscard]] float cabin_rise(float z, float across) const;
  [[nodiscard]] glm::vec2 section(float z, int column) const;
};

}  // namespace hairpin::procgen
