#pragma once

#include <string_view>
#include <utility>

#include "core/io/toml_value.h"
#include "gfx/mesh_builder.h"

namespace hairpin::procgen {

/// What the models of a country's props look like.
struct ModelStyle {
  TomlValue table;  ///< The [roadside] table of its land.toml.
  bool snowy = false;

  [[nodiscard]] Rgba colour(std::string_view key) const { return table[key].colour(); }

  /// Finishes a mesh. In a snowy country, snow lies on whatever faces up.
  [[nodiscard]] gfx::Part weathered(gfx::MeshBuilder& mesh, gfx::Material material = {}) const {
    constexpr float steepest_cosine = 0.72F;
    for (gfx::Vertex& vertex : mesh.vertices()) {
      if (snowy && vertex.normal.y > steepest_cosine) vertex.colour = {250, 252, 255};
    }
    if (material.grain == gfx::Grain::none && !snowy) material.grain = gfx::Grain::weathered;
    return mesh.take(std::move(material));
  }
};

namespace paints {
inline constexpr Rgba steel{168, 172, 176}, bare_wood{140, 112, 80}, rubber{34, 34, 36};
inline constexpr Rgba warning_red{214, 36, 30}, warning_white{246, 246, 240};
}  // namespace paints

}  // namespace hairpin::procgen
