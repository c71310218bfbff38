#pragma once

#include <glm/glm.hpp>

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "core/math/to_fixed.h"
#include "core/math/vector.h"
#include "formats/geo.h"

namespace hairpin::importer {

/// A line in metres east and south.
using Polyline = std::vector<glm::dvec2>;

/// An equirectangular projection, which is true to 1% across a stage.
class LocalPlane {
 public:
  explicit LocalPlane(formats::GeoPoint origin)
      : origin_(origin),
        metres_per_degree_(formats::metres_per_degree * std::cos(glm::radians(origin.latitude_deg)),
                           -formats::metres_per_degree) {}

  [[nodiscard]] formats::GeoPoint origin() const { return origin_; }
  [[nodiscard]] glm::dvec2 project(formats::GeoPoint point) const {
    return glm::dvec2(std::remainder(point.longitude_deg - origin_.longitude_deg, 360.0),
                      point.latitude_deg - origin_.latitude_deg) *
           metres_per_degree_;
  }
  [[nodiscard]] Polyline project(std::span<const formats::GeoPoint> points) const {
    Polyline line;
    line.reserve(points.size());
    for (const formats::GeoPoint point : points) line.push_back(project(point));
    return line;
  }
  [[nodiscard]] formats::GeoPoint unproject(glm::dvec2 point) const {
    const glm::dvec2 degrees = point / metres_per_degree_;
    return {origin_.latitude_deg + degrees.y,
            std::remainder(origin_.longitude_deg + degrees.x, 360.0)};
  }

 private:
  formats::GeoPoint origin_;
  glm::dvec2 metres_per_degree_;
};

[[nodiscard]] inline glm::dvec2 to_plane(Vec2 point) {
  return {to_double(point.x), to_double(point.z)};
}
[[nodiscard]] inline Vec2 from_plane(glm::dvec2 point) {
  return {to_fixed(point.x), to_fixed(point.y)};
}

/// Splits each segment into equal pieces of at most `max_m`.
[[nodiscard]] inline Polyline subdivided(const Polyline& line, double max_m) {
  Polyline pieces{line.front()};
  for (const glm::dvec2 next : line) {
    const glm::dvec2 last = pieces.back();
    const int count = static_cast<int>(std::ceil(glm::distance(last, next) / max_m));
    for (int piece = 1; piece <= count; ++piece)
      pieces.push_back(glm::mix(last, next, static_cast<double>(piece) / count));
  }
  return pieces;
}

/// Returns each point's distance along the line.
[[nodiscard]] inline std::vector<double> distances_along(const Polyline& line) {
  std::vector<double> at_m(line.size());
  for (std::size_t index = 1; index < line.size(); ++index)
    at_m[index] = at_m[index - 1] + glm::distance(line[index - 1], line[index]);
  return at_m;
}

}  // namespace hairpin::importer
