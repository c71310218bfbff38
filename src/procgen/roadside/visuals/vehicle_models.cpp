#include "procgen/roadside/visuals/vehicle_models.h"

#include <glm/glm.hpp>

#include <cstddef>
#include <vector>

namespace hairpin::procgen {
namespace {

constexpr Rgba window_glass{40, 54, 66};

/// Extrudes a convex side view across the vehicle. Its points are (z, y), from the bottom of the
/// nose over the roof to the tail.
void add_side_view(gfx::MeshBuilder& mesh, const std::vector<glm::vec2>& view, float half_width_m) {
  const auto point = [&](std::size_t index, float side) {
    const glm::vec2 place = view[index % view.size()];
    return glm::vec3(half_width_m * side, place.y, place.x);
  };
  for (std::size_t index = 0; index < view.size(); ++index) {
    mesh.quad({point(index, 1), point(index, -1), point(index + 1, -1), point(index + 1, 1)});
    if (index < 2) continue;
    mesh.triangle(point(0, 1), point(index - 1, 1), point(index, 1));
    mesh.triangle(point(0, -1), point(index, -1), point(index - 1, -1));
  }
}

void add_axle(gfx::MeshBuilder& mesh, float z, float radius_m, glm::vec2 inner_outer_m, Rgba hub) {
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 inner(inner_outer_m.x * side, radius_m, z);
    const glm::vec3 outer(inner_outer_m.y * side, radius_m, z);
    mesh.pen.colour = paints::rubber;
    mesh.tube(inner, outer, radius_m, radius_m, 12);
    mesh.pen.colour = hub;
    mesh.tube(inner, outer + glm::vec3(0.01F * side, 0, 0), radius_m * 0.55F, radius_m * 0.55F, 8);
  }
}

}  // namespace

gfx::Model build_van(const ModelStyle& style, int variant) {
  gfx::MeshBuilder van{};
  van.pen.colour = variant == 0 ? Rgba{238, 238, 232} : Rgba{240, 196, 44};
  add_side_view(van,
                {{-2.35F, 0.34F},
                 {-2.35F, 0.95F},
                 {-1.75F, 1.3F},
                 {-1.1F, 2.02F},
                 {2.3F, 2.05F},
                 {2.35F, 0.34F}},
                0.92F);
  van.pen.colour = window_glass;
  add_side_view(van, {{-1.73F, 1.36F}, {-1.22F, 1.93F}, {-1.1F, 1.9F}, {-1.6F, 1.33F}}, 0.82F);
  add_side_view(van, {{-1.52F, 1.32F}, {-1.04F, 1.86F}, {-0.35F, 1.86F}, {-0.35F, 1.32F}}, 0.93F);
  van.box({-0.7F, 1.3F, 2.2F}, {0.7F, 1.85F, 2.335F});
  van.pen.colour = {236, 84, 24};
  van.box({-0.93F, 0.92F, -1.9F}, {0.93F, 1.16F, 2.345F});
  van.box({-0.45F, 2.03F, -0.9F}, {0.45F, 2.16F, -0.7F});
  van.pen.colour = paints::rubber;
  van.box({-0.94F, 0.3F, -2.4F}, {0.94F, 0.54F, 2.4F});
  van.box({-0.45F, 0.64F, -2.37F}, {0.45F, 0.88F, -2.3F});
  van.pen.colour = {255, 250, 226};
  van.box({-0.85F, 0.68F, -2.36F}, {0.85F, 0.86F, -2.3F});
  for (const float z : {-1.5F, 1.4F}) add_axle(van, z, 0.36F, {0.7F, 0.96F}, paints::steel);
  return {style.weathered(van)};
}

gfx::Model build_tractor(const ModelStyle& style, int variant) {
  const Rgba paint = variant == 0 ? Rgba{190, 40, 32} : Rgba{40, 92, 170};
  gfx::MeshBuilder tractor{};
  tractor.pen.colour = paint;
  add_side_view(tractor, {{-1.75F, 0.85F}, {-1.7F, 1.4F}, {0.1F, 1.52F}, {0.1F, 0.85F}}, 0.36F);
  add_side_view(tractor, {{0.05F, 1.2F}, {0.4F, 1.68F}, {1.4F, 1.68F}, {1.75F, 1.3F}}, 0.96F);
  tractor.pen.colour = window_glass;
  add_side_view(tractor, {{0.05F, 1.3F}, {0.2F, 2.4F}, {1.25F, 2.4F}, {1.4F, 1.3F}}, 0.58F);
  tractor.pen.colour = {236, 234, 224};
  tractor.box({-0.66F, 2.38F, 0.05F}, {0.66F, 2.5F, 1.38F});
  tractor.pen.colour = paints::rubber;
  tractor.box({-0.28F, 0.45F, -1.8F}, {0.28F, 1.2F, 1.4F});
  tractor.tube({0.24F, 1.4F, -0.6F}, {0.24F, 2.45F, -0.6F}, 0.05F, 0.04F, 5);
  constexpr Rgba hub{226, 214, 170};
  add_axle(tractor, -1.25F, 0.46F, {0.6F, 0.88F}, hub);
  add_axle(tractor, 0.92F, 0.78F, {0.55F, 1}, hub);
  return {style.weathered(tractor)};
}

}  // namespace hairpin::procgen
