#pragma once

#include <compare>
#include <cstdint>

#include "content/country.h"
#include "content/stage/road_features.h"
#include "core/io/toml_value.h"
#include "gfx/model.h"

namespace hairpin::procgen {

/// A road's texture covers its width with both shoulders, and this much of its length.
inline constexpr float road_texture_length_m = 26;
inline constexpr float terrain_texture_m = 7;
inline constexpr float far_terrain_texture_m = 220;
inline constexpr float ripple_texture_m = 14;

/// What decides a road's texture. Roads that look alike have the same finish.
struct RoadFinish {
  enum class Pattern : std::uint8_t { plain, painted_lines, grass_strip };

  content::Surface surface = content::Surface::gravel;
  Pattern pattern = Pattern::plain;

  [[nodiscard]] static RoadFinish of(content::Surface surface, content::RoadClass road,
                                     content::Country country);
  [[nodiscard]] gfx::Grain grain() const;
  /// Returns the fraction of the way to each side at which the wheels run.
  [[nodiscard]] float wheel_tracks() const {
    return pattern == Pattern::grass_strip ? 0.3F : 0.22F;
  }
  friend auto operator<=>(const RoadFinish&, const RoadFinish&) = default;
};

/// `colours` is the [colours] table of the country's land.toml.
[[nodiscard]] gfx::Image paint_road(RoadFinish finish, const TomlValue& colours);
[[nodiscard]] gfx::Image paint_terrain(content::Surface verge);
[[nodiscard]] gfx::Image paint_rock_face();
[[nodiscard]] gfx::Image paint_far_terrain();
[[nodiscard]] gfx::Image paint_ripples();

/// Returns `material` as a decal on the ground, which is height-blended by `Vertex::weight`.
[[nodiscard]] inline gfx::Material blended_over_ground(gfx::Material material) {
  material.blend = gfx::Blend::alpha;
  material.decal = true;
  return material;
}

}  // namespace hairpin::procgen
