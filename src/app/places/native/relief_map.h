#pragma once

#include "import/places/elevation_model.h"
#include "import/places/geo_route.h"
#include "ui/route_preview.h"

namespace hairpin::app {

/// A route on a hill-shaded map, in an equirectangular projection.
class ReliefMap {
 public:
  explicit ReliefMap(const importer::GeoRoute& route);

  [[nodiscard]] formats::GeoBox area() const { return area_; }
  [[nodiscard]] double pixel_m() const;

  /// It has the route's own heights, and no relief.
  [[nodiscard]] const ui::RoutePreview& plain() const { return plain_; }
  /// It is the plain one if `elevation` has nothing for the area.
  [[nodiscard]] ui::RoutePreview shaded(const importer::ElevationModel& elevation) const;

 private:
  [[nodiscard]] formats::GeoPoint place_at(glm::dvec2 fraction) const;

  formats::GeoBox area_;
  ui::RoutePreview plain_;
};

}  // namespace hairpin::app
