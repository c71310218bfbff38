#include "scene/terrain/map_view.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <iterator>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/culling/frustum.h"

namespace hairpin::scene {
namespace {

constexpr Rgba casing{16, 20, 34}, driven_colour{255, 200, 40}, remaining_colour{255, 250, 236};
constexpr glm::vec3 contour_brown(0.36F, 0.22F, 0.1F);
/// Lines are lifted, because the coarse terrain may lie well above the road and a little above its
/// own contours.
constexpr glm::vec3 route_lift_m(0, 66, 0), contour_lift_m(0, 16, 0);

float road_half_width_m(const gfx::Camera& camera) {
  return camera.position.y * std::tan(camera.vertical_fov_rad / 2) / 255;
}

/// Hill shading: a low light from the top left shows the relief, and a haze makes the land as pale
/// as paper.
void set_map_lighting(gfx::DrawList& list) {
  list.lights = {.sun = {.direction = {-0.68F, 0.28F, -0.68F}, .colour = glm::vec3(0.9F)}};
  list.environment = {.ambient = glm::vec3(0.5F),
                      .horizon = {0.82F, 0.82F, 0.72F},
                      .fog_per_m = 0.55F / std::max(list.camera.position.y, 100.0F)};
}

}  // namespace

MapView::MapView(const content::Surroundings& surroundings, const gfx::DrawList& view)
    : aspect_(view.viewport.aspect()) {
  constexpr float contours_apart_in_road_widths = 7;
  const auto no_detail = gfx::as_texture(gfx::Image::filled(2, 2, {128, 128, 128, 0}));
  const Frustum frustum(view.camera, view.viewport);
  for (gfx::Part part : surroundings.far_terrain) {
    if (part.material.morphs()) part.material.texture = no_detail;
    if (frustum.sees(content::morphed_bounds(part))) land_.push_back(part);
  }
  contours_ =
      contours_of(land_, contours_apart_in_road_widths * 2 * road_half_width_m(view.camera));
  std::ranges::copy(surroundings.overview, std::back_inserter(land_));
}

void MapView::draw_relief(gfx::DrawList& list) const {
  set_map_lighting(list);
  list.terrain_morph = gfx::TerrainMorph::everywhere();
  for (const gfx::Part& part : land_) list.add(gfx::RenderQueue::distant, part, glm::mat4(1));
  const float half_width_m = 0.4F * road_half_width_m(list.camera);
  for (const auto& [from, to, major] : contours_) {
    const glm::vec3 across = glm::cross(to - from, {0, 1, 0});
    if (across == glm::vec3(0)) continue;
    list.add_sprite(gfx::RenderQueue::transparent, ink_, (from + to) / 2.0F + contour_lift_m,
                    glm::normalize(across) * half_width_m, (to - from) / 2.0F,
                    gfx::to_rgba(contour_brown, major ? 0.75F : 0.4F));
  }
}

void MapView::draw(const content::Route& route, const view::CarView& car,
                   gfx::DrawList& list) const {
  draw_relief(list);
  const float half_width_m = road_half_width_m(list.camera);
  const auto stroke = [&](glm::vec3 from, glm::vec3 to, float breadth, Rgba colour) {
    const glm::vec3 way = glm::normalize(to - from);
    list.add_sprite(gfx::RenderQueue::transparent, ink_, (from + to) / 2.0F + route_lift_m,
                    glm::normalize(glm::cross(way, {0, 1, 0})) * (half_width_m * breadth),
                    (to - from + way * half_width_m) / 2.0F, colour);
  };
  for (const bool is_casing : {true, false}) {
    for (std::size_t index = 1; index < route.points.size(); ++index) {
      const content::RoutePoint& point = route.points[index];
      const Rgba colour = to_float(point.at_m) < car.at_m ? driven_colour : remaining_colour;
      stroke(to_float(route.points[index - 1].position), to_float(point.position),
             is_casing ? 2 : 1, is_casing ? casing : colour);
    }
  }
  for (const Fixed split_m : route.splits_m) {
    const content::RouteSample road = route.sample(split_m);
    const glm::vec3 along = to_float(at_height(road.direction, 0_fx)) * (half_width_m / 2);
    stroke(to_float(road.position) - along, to_float(road.position) + along, 5, casing);
  }

  const glm::vec3 ahead = glm::normalize(car.forward() * glm::vec3(1, 0, 1) + 1e-4F);
  const glm::vec3 length = ahead * (half_width_m * 9);
  const glm::vec3 width = glm::cross(length, {0, 0.7F, 0});
  const auto corner = [&](glm::vec3 offset) {
    return gfx::Vertex{.position = car.position + route_lift_m + offset, .colour = {255, 70, 40}};
  };
  list.add(gfx::RenderQueue::transparent, ink_,
           std::array{corner(length), corner(-length - width), corner(-length + width)});
}

}  // namespace hairpin::scene
