#pragma once

#include "gfx/mesh_builder.h"
#include "procgen/roadside/visuals/house_plan.h"

namespace hairpin::procgen {

struct HouseFittings {
  gfx::MeshBuilder solid{}, glass{}, leaves{};
};

/// Adds what shows only from nearby: joinery, shutters, balconies, pipes, plants and the things
/// that people leave by their doors. None stands more than 0.5 m from a wall at a car's height.
void add_house_fittings(HouseFittings& fittings, const HousePlan& plan, const HouseBlock& block);

/// Returns the corners of a rectangle that faces -z, in the order that `MeshBuilder::quad` takes.
[[nodiscard]] inline std::array<glm::vec3, 4> wall_rectangle(glm::vec2 low, glm::vec2 high,
                                                             float z) {
  return {{{high.x, low.y, z}, {low.x, low.y, z}, {low.x, high.y, z}, {high.x, high.y, z}}};
}

}  // namespace hairpin::procgen
