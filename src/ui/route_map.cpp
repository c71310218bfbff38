#include "ui/route_map.h"

#include "core/math/floats.h"
#include "ui/palette.h"

namespace hairpin::ui {

RouteMap::RouteMap(const content::Route& route, glm::vec2 low, glm::vec2 size, bool mirrored)
    : route_(route), middle_(low + size / 2.0F) {
  const Vec2 first = flat(route.points.front().position);
  Rect bounds{first, first};
  for (const content::RoutePoint& point : route.points)
    bounds = bounds.including(flat(point.position));
  world_middle_ = (to_float(bounds.low) + to_float(bounds.high)) / 2.0F;
  const glm::vec2 extent = to_float(bounds.high) - to_float(bounds.low) + 1.0F;
  const float upright = std::min(size.x / extent.x, size.y / extent.y);
  const float turned = std::min(size.x / extent.y, size.y / extent.x);
  scale_ = turned > upright ? glm::mat2(0, -turned, turned, 0) : glm::mat2(upright);
  if (mirrored) scale_[0] = -scale_[0];
}

void RouteMap::draw(Painter& painter) const {
  constexpr float min_segment = 1.5F;
  std::vector<glm::vec2> path;
  for (const content::RoutePoint& point : route_.points) {
    const glm::vec2 place = place_of(to_float(point.position));
    if (path.empty() || glm::distance(place, path.back()) > min_segment) path.push_back(place);
  }
  painter.line(path, 6, palette::panel);
  painter.line(path, 2.6F, palette::white);
  if (!route_.loop) mark(painter, to_float(route_.sample(route_.length_m).position), palette::red);
  mark(painter, to_float(route_.sample(0_fx).position), palette::green);
}

void RouteMap::mark_with_ring(Painter& painter, glm::vec3 position, Rgba colour) const {
  painter.disc(place_of(position), 10, colour);
  painter.disc(place_of(position), 7.8F, palette::night);
  mark(painter, position, colour);
}

void RouteMap::mark(Painter& painter, glm::vec3 position, Rgba colour) const {
  painter.disc(place_of(position), 5.2F, colour);
}

}  // namespace hairpin::ui
