#include "scene/world/map_view.h"

#include <glm/glm.hpp>

#include <array>
#include <cstddef>

#include "core/floats.h"

namespace hairpin {
namespace {

constexpr Rgba casing{16, 20, 34}, driven_ink{255, 200, 40}, to_come_ink{255, 250, 236};
constexpr glm::vec3 over_the_trees_m(0, 40, 0);

}  // namespace

void MapView::draw(const Route& route, const CarView& car, DrawList& list) const {
  const float half_width_m = list.camera.position.y / 700;
  const auto stroke = [&](glm::vec3 from, glm::vec3 to, float breadth, Rgba colour) {
    const glm::vec3 way = glm::normalize(to - from);
    list.add_sprite(Pass::blended, ink_, (from + to) / 2.0F + over_the_trees_m,
                    glm::normalize(glm::cross(way, {0, 1, 0})) * (half_width_m * breadth),
                    (to - from + way * half_width_m) / 2.0F, colour);
  };
  for (const bool is_casing : {true, false}) {
    for (std::size_t index = 1; index < route.points.size(); ++index) {
      const RoutePoint& point = route.points[index];
      const Rgba colour = to_float(point.at_m) < car.at_m ? driven_ink : to_come_ink;
      stroke(to_float(route.points[index - 1].position), to_float(point.position),
             is_casing ? 2 : 1, is_casing ? casing : colour);
    }
  }
  for (const Fixed split_m : route.splits_m) {
    const RouteSample road = route.sample(split_m);
    const glm::vec3 along = to_float(at_height(road.direction, 0_fx)) * (half_width_m / 2);
    stroke(to_float(road.position) - along, to_float(road.position) + along, 5, to_come_ink);
  }

  const glm::vec3 ahead = glm::normalize(car.forward() * glm::vec3(1, 0, 1) + 1e-4F);
  const glm::vec3 length = ahead * (half_width_m * 9);
  const glm::vec3 width = glm::cross(length, {0, 0.7F, 0});
  const auto corner = [&](glm::vec3 offset) {
    return Vertex{.position = car.position + over_the_trees_m + offset, .colour = {255, 70, 40}};
  };
  list.add(Pass::blended, ink_,
           std::array{corner(length), corner(-length - width), corner(-length + width)});
}

}  // namespace hairpin
