#pragma once

#include <optional>
#include <string>

#include "ui/menu/layout.h"
#include "ui/painter.h"
#include "ui/route_preview.h"
#include "ui/settings.h"

namespace hairpin::ui {

/// A track on its relief map, above its height profile, with the chosen part marked on both.
class RoutePanel {
 public:
  /// Borrows the preview. `room` is the space beside the menu's column.
  RoutePanel(const RoutePreview& preview, RoutePart part, const Box& room);

  void draw(Painter& painter, Units units) const;
  /// Writes a line at the top of the map, above a progress bar if there is a `fraction`.
  void draw_caption(Painter& painter, const std::string& text,
                    std::optional<float> fraction = {}) const;
  /// Returns the distance along the track that `place` points at, on the map or the profile.
  [[nodiscard]] std::optional<double> distance_at(glm::vec2 place) const;

 private:
  /// Converts a distance in the direction of travel to an index of the preview's points.
  [[nodiscard]] std::size_t index_at(double distance_m) const;
  [[nodiscard]] glm::vec2 on_map(std::size_t index) const;
  [[nodiscard]] std::vector<glm::vec2> path(double from_m, double to_m) const;
  void draw_map(Painter& painter) const;
  void draw_ends(Painter& painter) const;
  void draw_scale(Painter& painter, Units units) const;
  void draw_profile(Painter& painter, Units units) const;

  const RoutePreview& preview_;
  RoutePart part_;
  Box room_, map_, profile_;
};

}  // namespace hairpin::ui
