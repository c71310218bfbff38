#include "procgen/roadside/visuals/bunting.h"

#include <array>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/mesh_builder.h"
#include "procgen/roadside/visuals/cell_area.h"

namespace hairpin::procgen {
namespace {

void string_pennants(gfx::MeshBuilder& mesh, glm::vec3 from, glm::vec3 to) {
  constexpr std::array<Rgba, 4> cloths{
      {{188, 48, 42}, {224, 222, 214}, {44, 84, 160}, {222, 180, 58}}};
  const int pennants = static_cast<int>(glm::distance(from, to) / 0.42F);
  const auto at = [&](float pennant) {
    const float along = pennant / pennants;
    return glm::mix(from, to, along) + glm::vec3(0, 5.1F - 2.6F * along * (1 - along), 0);
  };
  for (int pennant = 0; pennant < pennants; ++pennant) {
    const glm::vec3 left = at(pennant), right = at(pennant + 0.75F), cord(0, 0.012F, 0);
    const glm::vec3 blown(hash_noise(89, pennant, 0), -1.6F, hash_noise(89, pennant, 1));
    mesh.pen.colour = {70, 70, 70};
    mesh.quad({left, at(pennant + 1), at(pennant + 1) + cord, left + cord});
    mesh.pen.colour = cloths[pennant % cloths.size()];
    mesh.triangle(left, (left + right) / 2.0F + 0.2F * blown, right);
  }
}

}  // namespace

void add_bunting(content::CellVisuals& cell, Rect area, const RoadsideProps& roadside) {
  constexpr Fixed longest_m = 27_fx;
  gfx::MeshBuilder mesh{};
  for (std::size_t index = 1; index < roadside.props.size(); ++index) {
    const RoadsideProp &from = roadside.props[index - 1], &to = roadside.props[index];
    if (from.kind == RoadsideProp::Kind::lamp_post && to.kind == from.kind && index % 5 < 3 &&
        stands_in(area, from.foot) && distance(flat(from.foot), flat(to.foot)) < longest_m)
      string_pennants(mesh, to_float(from.foot) - cell.origin, to_float(to.foot) - cell.origin);
  }
  if (!mesh.empty())
    cell.land.push_back(mesh.take({.shading = gfx::Shading::foliage, .two_sided = true}));
}

}  // namespace hairpin::procgen
