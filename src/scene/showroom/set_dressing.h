#pragma once

#include <string_view>

#include "gfx/mesh_builder.h"

// The parts that the podium and the service area are both built from. They face +z.

namespace hairpin::scene {

inline constexpr Rgba aluminium{140, 144, 150}, stage_black{24, 25, 29};
/// The stage's sun may be behind these models, and foliage shading lets its light through.
inline constexpr gfx::Shading bright_from_any_side = gfx::Shading::foliage;

/// Builds a cloth banner with text on it.
[[nodiscard]] gfx::Part sign_board(std::string_view text, Rgba ink, Rgba ground, glm::vec3 low,
                                   glm::vec2 size_m);
/// Builds a printed wall, twice as wide as it is high, on which the sponsors' names repeat.
[[nodiscard]] gfx::Part sponsors_wall(glm::vec3 low, glm::vec2 size_m);
/// Adds a square lattice girder, whose sides are along `u` and `v`.
void add_truss(gfx::MeshBuilder& mesh, glm::vec3 from, glm::vec3 to, glm::vec3 u, glm::vec3 v);
/// Adds a surface of revolution about y. Each point is a radius and a height, from the bottom up.
void add_turned(gfx::MeshBuilder& mesh, std::span<const glm::vec2> outline_m, int sides);

}  // namespace hairpin::scene
