#pragma once

#include "content/stage/route.h"
#include "ui/painter.h"

namespace hairpin::ui {

/// A top-down map of a route, scaled to fit a box.
class RouteMap {
 public:
  /// Borrows the route.
  RouteMap(const content::Route& route, glm::vec2 low, glm::vec2 size, bool mirrored = false);

  /// Draws the road, with marks at its start and finish.
  void draw(Painter& painter) const;
  void mark(Painter& painter, glm::vec3 position, Rgba colour) const;
  /// The ring tells this mark from the others without its colour.
  void mark_with_ring(Painter& painter, glm::vec3 position, Rgba colour) const;
  [[nodiscard]] glm::vec2 place_of(glm::vec3 position) const {
    return middle_ + (glm::vec2(position.x, position.z) - world_middle_) * scale_;
  }

 private:
  const content::Route& route_;
  glm::vec2 middle_, world_middle_{};
  glm::mat2 scale_{1};
};

}  // namespace hairpin::ui
